import { localize } from "../compat/i18n";
import type { Change, Charge, Entry } from "../rules/tact/entries";
import { awaitsLuck, bleedingOf, hasAFate, isDead, isStable } from "../rules/tact/actor-status";
import { system } from "../systems";
import { actorOf } from "../combat/actors";
import type { Aftermath } from "../storage/endings";
import { effectOf } from "./actors";
import { actorStatusOf } from "./actor-status";

// The sentences that the Aftermath window, summary card and chronicle share. They describe the sheet as it is now.

const scoreName = () => system().scoreName();

export function dateOf(time: number): string {
  // Foundry calls Chinese "cn", but browsers need "zh".
  const locale = game.i18n.lang === "cn" ? "zh" : game.i18n.lang;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function titleOf({ scene, endedAt }: Aftermath): string {
  const date = dateOf(endedAt);
  return scene === "" ? date : localize("aftermath.fight", { scene, date });
}

function fieldName(path: string): string {
  const { hp, maxHp } = system().fields;
  if (path === hp || path === maxHp) return localize(`aftermath.field.${path === hp ? "hp" : "maxHp"}`);
  return localize(`aftermath.field.${path.endsWith("max") ? "maxScore" : "score"}`, { scoreName: scoreName() });
}

const listed = (changes: readonly Change[]) =>
  changes.map(({ path, from, to }) => localize("aftermath.change", { field: fieldName(path), from, to })).join(", ");

export function chargeFact(item: "loss" | "rescue", { changes, waived, leftAlone }: Charge) {
  const unreturned = leftAlone.length > 0 ? localize("aftermath.leftAlone", { changes: listed(leftAlone) }) : "";
  return {
    text: localize(`aftermath.${item}.${waived ? "waived" : "taken"}`, { scoreName: scoreName() }),
    detail: waived ? unreturned : listed(changes),
  };
}

export function hpFact(entry: Entry): string {
  const { hp, maxHp } = actorStatusOf(entry) ?? entry;
  return hp === null ? "" : localize("hp", { hp, max: maxHp ?? hp });
}

export const luckFact = (entry: Entry) => awaitsLuck(entry, actorStatusOf(entry)) && localize("luck.awaited");

export function bleedingFact(entry: Entry): string | undefined {
  const state = bleedingOf(entry, actorStatusOf(entry));
  if (state !== "bleeding") return state ? localize(`aftermath.bleeding.${state}`) : undefined;
  const actor = actorOf(entry);
  return bleedingText((actor && system().bleedingLeft?.(actor)) ?? entry.bleeding?.rounds);
}

export function bleedingText(rounds: number | null | undefined): string {
  if (typeof rounds !== "number" || system().bleedingIsUntimed) return localize("aftermath.bleeding.untimed");
  if (rounds === 0) return localize("aftermath.bleeding.lastChance");
  return rounds === 1 ? localize("aftermath.bleeding.oneRound") : localize("aftermath.bleeding.rounds", { rounds });
}

/** Whether the condition's effect is deleted or inactive. An effect that a later fight has paused has not ended. */
export function hasEnded(entry: Entry, { effect }: Entry["conditions"][number]): boolean {
  if (effect === null) return false;
  const actor = actorOf(entry);
  const found = actor && effectOf(actor, effect);
  return !found || !(found.active || found.getFlag("tact", "paused"));
}

function fateFact({ fate: { kind, words } }: Entry): string {
  return [kind && localize(`fate.${kind}.text`), words].filter(Boolean).join(" ");
}

/** Only the GM sees notes and waivers. Fates are included only if `withFate` is set. */
export function factsAbout(entry: Entry, { forGM, withFate }: { forGM: boolean; withFate: boolean }): string[] {
  const actorStatus = actorStatusOf(entry);
  const [fell, dead] = [entry.standing === "dead", isDead(entry, actorStatus)];
  if (fell && dead) return [localize("aftermath.died")];
  const left =
    entry.standing === "tapped" && localize(entry.surrendered ? "aftermath.surrendered" : "aftermath.tapped");
  const bleeding = bleedingOf(entry, actorStatus);
  if (dead)
    return [left || [], localize(bleeding === "dead" ? "aftermath.bleeding.dead" : "aftermath.diedSince")].flat();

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
    fell && localize(bleeding ? "aftermath.fell" : "aftermath.revived"),
    left,
    withFate && hasAFate(entry, actorStatus) && fateFact(entry),
    luckFact(entry),
    bleedingFact(entry),
    isStable(entry, actorStatus) && localize("aftermath.stable"),
    ...charges("loss"),
    ...charges("rescue"),
    conditions && localize("aftermath.conditions", { conditions }),
    ...notes.map(({ name }) => localize("aftermath.note", { note: name })),
  ].flatMap((fact) => fact || []);
}
