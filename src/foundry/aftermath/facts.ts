import { say } from "../../host/words";
import { bleedingOf } from "../../rules/tact/aftermath";
import type { Change, Charge, Entry } from "../../rules/tact/entries";
import type { Aftermath } from "../storage/endings";
import { system } from "../../systems";
import { patientOf } from "./patients";

// The window, the summary card and the chronicle all tell an entry in these words.

const scoreName = () => system().scoreName();

export function titleOf({ scene, endedAt }: Aftermath): string {
  // Foundry's code for Chinese is not the one that browsers know.
  const locale = game.i18n.lang === "cn" ? "zh" : game.i18n.lang;
  const date = new Date(endedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return scene === "" ? date : say("aftermath.fight", { scene, date });
}

function fieldName(path: string): string {
  const { hp, maxHp } = system().fields;
  if (path === hp || path === maxHp) return say(`aftermath.field.${path === hp ? "hp" : "maxHp"}`);
  return say(`aftermath.field.${path.endsWith("max") ? "maxScore" : "score"}`, { scoreName: scoreName() });
}

const listed = (changes: readonly Change[]) =>
  changes.map(({ path, from, to }) => say("aftermath.change", { field: fieldName(path), from, to })).join(", ");

export function chargeFact(item: "loss" | "rescue", { changes, waived, leftAlone }: Charge) {
  const unreturned = leftAlone.length > 0 ? say("aftermath.leftAlone", { changes: listed(leftAlone) }) : "";
  return {
    text: say(`aftermath.${item}.${waived ? "waived" : "taken"}`, { scoreName: scoreName() }),
    detail: waived ? unreturned : listed(changes),
  };
}

export function bleedingFact(entry: Entry): string | undefined {
  const state = bleedingOf(entry, patientOf(entry));
  return state ? say(`aftermath.bleeding.${state}`, { rounds: entry.bleeding?.rounds ?? 0 }) : undefined;
}

function fateFact({ fate: { kind, words } }: Entry): string {
  return [kind && say(`fate.${kind}.text`), words].filter(Boolean).join(" ");
}

/** Notes and waivers are the GM's business, and so are fates until the GM has settled on them. */
export function factsAbout(entry: Entry, { forGM, withFate }: { forGM: boolean; withFate: boolean }): string[] {
  const { standing, hp, bleeding, conditions } = entry;
  if (standing === "dead") return [say("aftermath.died")];
  const charges = (item: "loss" | "rescue") => {
    const charge = entry[item];
    if (!charge || (charge.waived && !forGM)) return [];
    const { text, detail } = chargeFact(item, charge);
    return [text, charge.waived && detail];
  };
  const standingOnes = conditions.filter(({ waived }) => !waived);
  const resumed = standingOnes.flatMap(({ name, effect }) => (effect === null ? [] : name)).join(", ");
  const notes = standingOnes.filter(({ effect }) => forGM && effect === null);
  return [
    standing === "tapped" && say("aftermath.tapped"),
    withFate && fateFact(entry),
    bleedingFact(entry),
    !bleeding && hp === 0 && say("aftermath.stable"),
    ...charges("loss"),
    ...charges("rescue"),
    resumed && say("aftermath.resumed", { conditions: resumed }),
    ...notes.map(({ name }) => say("aftermath.note", { note: name })),
  ].flatMap((fact) => fact || []);
}
