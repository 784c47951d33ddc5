import { type Power, tagsOf } from "../data/power";
import type { Status } from "../data/status";
import type { Immunity } from "../data/words";
import type { Defences } from "../harm";
import { type Fighter, type State, vitalsOf } from "./state";

/** A status that applies now. `source` is who gave it: the bearer for a trait, or null for the GM. */
export interface Held {
  status: Status;
  source: string | null;
}

function isIgnored({ status }: Held, outside: boolean, immunities: Immunity[]) {
  switch (status.type) {
    case "slowed":
    case "immobilized":
    case "harmOnMove":
      return immunities.includes("restriction");
    case "vulnerable":
      return outside && immunities.includes("vulnerability");
    case "disadvantage":
      return outside && status.on === "own" && immunities.includes("disadvantage");
    default:
      return false;
  }
}

/** Statuses from traits, being Staggered and riders, except those that the bearer is Immune to. */
export function statusesOf(state: State, fighter: Fighter): Held[] {
  const { id, sheet, place } = fighter;
  const own = sheet?.traits.flatMap((trait) => trait.statuses) ?? [];
  if (sheet && vitalsOf(state, fighter)?.staggered) own.push(...sheet.whileStaggered);
  const held = [...own.map((status) => ({ status, source: id })), ...place.riders];
  const immunities = held.flatMap(({ status }) => (status.type === "immune" ? [status.to] : []));
  return held.filter((each) => !isIgnored(each, each.source !== id, immunities));
}

export const hasStatus = (state: State, fighter: Fighter, type: Status["type"]) =>
  statusesOf(state, fighter).some(({ status }) => status.type === type);

export const isImmune = (state: State, fighter: Fighter, to: Immunity) =>
  statusesOf(state, fighter).some(({ status }) => status.type === "immune" && status.to === to);

export function defencesOf(state: State, target: Fighter, power: Power): Defences {
  const held = statusesOf(state, target);
  const has = (type: Status["type"]) =>
    held.some(({ status }) => status.type === type && "to" in status && tagsOf(power).includes(status.to));
  return {
    staggered: vitalsOf(state, target)?.staggered ?? false,
    resists: has("resist"),
    vulnerable: has("vulnerable"),
    invulnerable: has("invulnerable"),
    immuneToCritical: isImmune(state, target, "critical"),
  };
}

/** The steps that an attacker's own statuses add to this power's Harm. */
export const boostOf = (state: State, user: Fighter, power: Power) =>
  statusesOf(state, user).reduce(
    (sum, { status }) =>
      sum + (status.type === "stepsHarm" && (!status.only || tagsOf(power).includes(status.only)) ? status.steps : 0),
    0,
  );
