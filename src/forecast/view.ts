import { portraitOf, tokenFrom } from "../compat/documents";
import { localize } from "../compat/i18n";
import type { Attack } from "../rules/forecast/attack";
import type { Reading } from "../rules/forecast/from-fight";
import type { Run } from "../rules/forecast/run";
import { foeSlotsOf, GOALS } from "../rules/forecast/set-ups";
import { MOST_ROUNDS } from "../rules/forecast/simulation";
import type { Change, Study } from "../rules/forecast/study";
import type { Table } from "../rules/forecast/table";
import type { Figure, Forecast } from "../rules/forecast/tally";
import { system } from "../systems";
import { labelOf } from "../ui/numbering";
import { barsOf } from "./chart";
import { amount, margin, percent, whole } from "./format";
import { groupsOf, leftOutOf, linesOf, namesOf } from "./notes";

const FIGURES: readonly Figure[] = ["wipe", "meanDeaths", "meanTapOuts", "meanStaminaLost", "meanRounds", "meanTurns"];

const MOST_AT_RISK = 5;

const valueOf = (forecast: Forecast, figure: Figure) => (figure === "wipe" ? percent : amount)(forecast[figure]);

const summaryOf = (forecast: Forecast) => ({
  deaths: valueOf(forecast, "meanDeaths"),
  wipe: valueOf(forecast, "wipe"),
  rounds: valueOf(forecast, "meanRounds"),
});

const doorName = (door: Table["door"]) => localize(`settings.door.${door}`);

/** What an Apply button sets. It leaves out whatever is already so. */
export interface SetUp {
  slots?: number;
  door?: Table["door"];
}

export const setUpFor = (table: Table, now: Table): SetUp => ({
  ...(foeSlotsOf(table) !== foeSlotsOf(now) && { slots: foeSlotsOf(table) }),
  ...(table.door !== now.door && { door: table.door }),
});

function changeRow({ change, run }: { change: Change; run: Run }, now: Table, canApply: boolean) {
  const { slots, door } = setUpFor(run.table, now);
  const forecast = run.done ? run.forecast : undefined;
  return {
    change,
    label: door
      ? localize("forecast.change.door", { door: doorName(door) })
      : localize(`forecast.change.${change}`, { slots: slots ?? 0 }),
    summary: forecast && summaryOf(forecast),
    canApply: canApply && (slots ?? door) !== undefined,
    hint: door && localize("forecast.worldWide"),
  };
}

function offerOf({ goal, aim, offer, withTact }: Study, canApply: boolean) {
  const forecast = offer?.done ? offer.forecast : undefined;
  if (!goal) return undefined;
  if (!offer || !forecast || !aim) return { text: localize("forecast.offer.searching") };
  const { slots, door } = setUpFor(offer.table, withTact.table);
  const steps = [
    slots === undefined ? [] : localize("forecast.offer.slots", { from: foeSlotsOf(withTact.table), to: slots }),
    door === undefined ? [] : localize("forecast.change.door", { door: doorName(door) }),
  ].flat();
  const isFar = aim.missOf(forecast) > Math.max(0.25 * aim.deaths, 0.05);
  return {
    text: steps.join(" · ") || localize("forecast.offer.asItIs"),
    details: [
      localize("forecast.offer.result", summaryOf(forecast)),
      localize(`forecast.offer.${isFar ? "far" : "near"}`, { deaths: amount(aim.deaths), wipe: percent(aim.wipe) }),
      door === undefined ? [] : localize("forecast.worldWide"),
    ].flat(),
    canApply: canApply && steps.length > 0,
  };
}

const risksOf = ({ risks }: Forecast) =>
  risks
    .filter(({ dies, tapsOut }) => dies + tapsOut > 0)
    .slice(0, MOST_AT_RISK)
    .map(({ character, dies, tapsOut }) => ({
      name: labelOf(character),
      img: portraitOf(tokenFrom(character)),
      dies: percent(dies),
      width: Math.round(100 * dies),
      tapsOut: percent(tapsOut),
    }));

/** The figures so far. Undefined until both kinds of fight have been played once. */
export function figuresView(study: Study, { table }: Reading, asTables: boolean) {
  const [withTact, without] = [study.withTact.forecast, study.without.forecast];
  if (!withTact || !without) return undefined;
  const shown = table.tact ? withTact : without;
  const now = study.withTact.table;
  const cutOff = Math.max(withTact.cutOff, without.cutOff);
  const score = system().scoreName();
  const rowOf = (series: string, forecast: Forecast) => ({
    series,
    label: localize(`forecast.series.${series}`),
    cells: FIGURES.map((figure) => ({
      figure,
      value: valueOf(forecast, figure),
      margin: margin(forecast[figure], forecast.margin[figure], figure === "wipe"),
    })),
  });
  const chartOf = (name: "deaths" | "rounds", first: number) => ({
    name,
    title: localize(`forecast.chart.${name}`),
    ...barsOf([withTact[name], without[name]], first),
  });
  const rows = [rowOf("with", withTact), rowOf("without", without)];
  return {
    headline: localize(`forecast.headline.${table.round > 0 ? "during" : "before"}`, {
      ...summaryOf(shown),
      party: table.seats.flat().length,
    }),
    isOff: !table.tact,
    cutOff: cutOff > 0 && localize("forecast.cutOff", { share: percent(cutOff), rounds: whole(MOST_ROUNDS) }),
    headings: FIGURES.map((figure) => localize(`forecast.figure.${figure}`, { score })),
    rows,
    asTables,
    charts: [chartOf("deaths", 0), chartOf("rounds", 1)],
    risks: risksOf(shown),
    now: summaryOf(withTact),
    slots: foeSlotsOf(now),
    changes: study.changes.map((each) => changeRow(each, now, table.tact)),
    goals: GOALS.map((goal) => ({
      goal,
      label: localize(`forecast.goal.${goal}.label`),
      hint: localize(`forecast.goal.${goal}.hint`),
      chosen: goal === study.goal,
    })),
    offer: offerOf(study, table.tact),
    status: localize("forecast.status", { fights: whole(Math.min(withTact.fights, without.fights)) }),
  };
}

const signed = (formula: string | number) =>
  String(formula)
    .trim()
    .replace(/^(?![+-])/, "+");

function attackText({ die = 20, attack, damage, deed }: Attack): string {
  const extra = deed ? signed(deed) : "";
  const tidy = (formula: string) => formula.replaceAll(" ", "");
  return `${tidy(`d${die}${extra}${signed(attack)}`)} → ${tidy(String(damage)).replace(/\+0$/, "")}${extra}`;
}

/** What the forecast read, and what it did not. */
export function readingView(reading: Reading, showSheets: boolean) {
  const sheets = (showSheets ? reading.used : []).map(({ fighter: { id, hp, score }, sheet, weapon }) => ({
    id,
    facts: {
      ...{ hp, score: score ?? "–", ac: sheet.ac ?? "–" },
      weapon: weapon?.name ?? (sheet.powers?.names.join(", ") || "–"),
      attacks: weapon?.attacks.map(attackText).join("; "),
    },
  }));
  return {
    ...linesOf(reading.notes),
    leftOut: leftOutOf(reading),
    hasHidden: reading.notes.some(({ kind }) => kind === "hiddenCounted" || kind === "hiddenLeftOut"),
    showSheets,
    scoreName: system().scoreName(),
    sheets: groupsOf(sheets, ({ facts }) => facts).map((group) => ({
      ...group[0].facts,
      names: namesOf(group.map(({ id }) => id)),
    })),
  };
}
