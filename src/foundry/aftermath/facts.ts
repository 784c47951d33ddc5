import { say } from "../../host/words";
import type { Change, Charge, Entry } from "../../rules/tact/entries";
import { bleedingOf, hasAFate, isDead, isStable } from "../../rules/tact/patients";
import { system } from "../../systems";
import { actorOf } from "../actors";
import type { Aftermath } from "../storage/endings";
import { effectOf } from "./actors";
import { patientOf } from "./patients";

// The window, the summary card and the chronicle all tell an entry in these words, going by the sheet as it is now.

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

export function hpFact(entry: Entry): string {
  const { hp, maxHp } = patientOf(entry) ?? entry;
  return hp === null ? "" : say("hp", { hp, max: maxHp ?? hp });
}

export function bleedingFact(entry: Entry): string | undefined {
  const state = bleedingOf(entry, patientOf(entry));
  if (state !== "bleeding") return state ? say(`aftermath.bleeding.${state}`) : undefined;
  const actor = actorOf(entry);
  const rounds = (actor && system().bleedingLeft?.(actor)) ?? entry.bleeding?.rounds;
  if (rounds === undefined || system().bleedingIsUntimed) return say("aftermath.bleeding.untimed");
  if (rounds === 0) return say("aftermath.bleeding.lastChance");
  return rounds === 1 ? say("aftermath.bleeding.oneRound") : say("aftermath.bleeding.rounds", { rounds });
}

/** Whether the effect behind a condition has gone, or no longer applies. One that is paused in a later fight has not. */
export function hasEnded(entry: Entry, { effect }: Entry["conditions"][number]): boolean {
  if (effect === null) return false;
  const actor = actorOf(entry);
  const found = actor && effectOf(actor, effect);
  return !found || !(found.active || found.getFlag("tact", "paused"));
}

function fateFact({ fate: { kind, words } }: Entry): string {
  return [kind && say(`fate.${kind}.text`), words].filter(Boolean).join(" ");
}

/** Notes and waivers are the GM's business, and so are fates until the GM has settled on them. */
export function factsAbout(entry: Entry, { forGM, withFate }: { forGM: boolean; withFate: boolean }): string[] {
  const patient = patientOf(entry);
  const [fell, dead] = [entry.standing === "dead", isDead(entry, patient)];
  if (fell && dead) return [say("aftermath.died")];
  const left = entry.standing === "tapped" && say(entry.surrendered ? "aftermath.surrendered" : "aftermath.tapped");
  const bleeding = bleedingOf(entry, patient);
  if (dead) return [left || [], say(bleeding === "dead" ? "aftermath.bleeding.dead" : "aftermath.diedSince")].flat();

  const charges = (item: "loss" | "rescue") => {
    const charge = entry[item];
    if (!charge?.changes.length || (charge.waived && !forGM)) return [];
    const { text, detail } = chargeFact(item, charge);
    return [text, charge.waived && detail];
  };
  const lasting = entry.conditions.filter((condition) => !condition.waived && !hasEnded(entry, condition));
  const conditions = lasting.flatMap(({ name, effect }) => (effect === null ? [] : name)).join(", ");
  const notes = lasting.filter(({ effect }) => forGM && effect === null);
  return [
    fell && say(bleeding ? "aftermath.fell" : "aftermath.revived"),
    left,
    withFate && hasAFate(entry, patient) && fateFact(entry),
    bleedingFact(entry),
    isStable(entry, patient) && say("aftermath.stable"),
    ...charges("loss"),
    ...charges("rescue"),
    conditions && say("aftermath.conditions", { conditions }),
    ...notes.map(({ name }) => say("aftermath.note", { note: name })),
  ].flatMap((fact) => fact || []);
}
