import * as v from "valibot";
import { FightEvent } from "./events";
import { Count, listOf } from "./limits";

/** A long funnel logs about a hundred events. Past this limit, the oldest are dropped. */
export const KEPT_EVENTS = 200;

const LOGGED_EVENTS = new Set<FightEvent["type"]>([
  "died",
  "tappedOut",
  "incapacitated",
  "rolled",
  "luckBurned",
  "undone",
]);

/** The events that the chronicle lists. */
export const EventLog = listOf(v.object({ round: Count, event: FightEvent }), KEPT_EVENTS);

export type EventLog = v.InferOutput<typeof EventLog>;

export function appendEvents(log: EventLog, round: number, events: readonly FightEvent[]): EventLog {
  const added = events.filter(({ type }) => LOGGED_EVENTS.has(type)).map((event) => ({ round, event }));
  return [...log, ...added].slice(-KEPT_EVENTS);
}
