import * as v from "valibot";
import { FightEvent } from "./events";
import { Count, listOf } from "./limits";

/** A long funnel makes about a hundred. Past the limit, the oldest are dropped. */
export const KEPT_ANNALS = 200;

const MEMORABLE = new Set<FightEvent["type"]>(["died", "tappedOut", "incapacitated", "rolled", "undone"]);

/** What the chronicle tells of the course of a fight. */
export const Annals = listOf(v.object({ round: Count, event: FightEvent }), KEPT_ANNALS);

export type Annals = v.InferOutput<typeof Annals>;

export function annalsWith(annals: Annals, round: number, events: readonly FightEvent[]): Annals {
  const added = events.filter(({ type }) => MEMORABLE.has(type)).map((event) => ({ round, event }));
  return [...annals, ...added].slice(-KEPT_ANNALS);
}
