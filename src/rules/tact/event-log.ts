import * as v from "valibot";
import { FightEvent } from "./events";
import { Count, listOf } from "./limits";

/** A long funnel makes about a hundred. Past the limit, the oldest are dropped. */
export const KEPT_EVENTS = 200;

const MEMORABLE = new Set<FightEvent["type"]>(["died", "tappedOut", "incapacitated", "rolled", "undone"]);

/** What the chronicle tells of the course of a fight. */
export const EventLog = listOf(v.object({ round: Count, event: FightEvent }), KEPT_EVENTS);

export type EventLog = v.InferOutput<typeof EventLog>;

export function appendEvents(annals: EventLog, round: number, events: readonly FightEvent[]): EventLog {
  const added = events.filter(({ type }) => MEMORABLE.has(type)).map((event) => ({ round, event }));
  return [...annals, ...added].slice(-KEPT_EVENTS);
}
