import type { Encounter, PendingRoll, Rider } from "../data/encounter";
import type { Status } from "../data/status";
import type { Duration } from "../data/words";
import { type Draft, nextId } from "./draft";
import type { Fighter } from "./state";

export type Cause = Pick<Rider, "source" | "origin" | "batch"> & Pick<PendingRoll, "rolledAt">;

/** The current round and started turns, to store as a roll's `rolledAt`. */
export function momentOf({ round, turns, participants }: Encounter): NonNullable<PendingRoll["rolledAt"]> {
  const started = new Set(turns.flatMap((turn) => (turn.round === round ? turn.characters : [])));
  return { round, started: participants.flatMap(({ id }) => (started.has(id) ? id : [])) };
}

/** When a rider ends, counted from its roll. Null if that has already passed. */
function endOf(encounter: Encounter, bearer: string, until: Duration, { rolledAt }: Cause): Rider["ends"] | null {
  if (until === "fight") return { with: until };
  const from = rolledAt ?? momentOf(encounter);
  if (until !== "nextTurn") {
    const round = Math.max(1, from.round) + (until === "nextRound" ? 1 : 0);
    return round < encounter.round ? null : { with: "round", round };
  }
  const firstRound = from.round + (from.started.includes(bearer) ? 1 : 0);
  const turn = encounter.turns.find(
    ({ round, characters }) => round >= firstRound && round <= encounter.round && characters.includes(bearer),
  );
  if (!turn) return { with: "nextTurn" };
  return turn.ended ? null : { with: "thisTurn" };
}

export function endRiders(draft: Draft, { id, place }: Fighter, isOver: (rider: Rider) => boolean) {
  for (const rider of place.riders.filter(isOver)) draft.events.push({ type: "riderEnded", character: id, rider });
  place.riders = place.riders.filter((rider) => !isOver(rider));
}

/** Ours: a character's power or trait renews its own rider and never stacks with it. */
export function addRider(draft: Draft, bearer: Fighter, status: Status, until: Duration, cause: Cause) {
  const { source, origin, batch } = cause;
  const ends = endOf(draft.encounter, bearer.id, until, cause);
  if (!ends) {
    draft.events.push({ type: "riderTooLate", character: bearer.id, status, source });
    return;
  }
  endRiders(
    draft,
    bearer,
    (old) =>
      old.origin !== null &&
      old.origin === origin &&
      old.source === source &&
      old.batch !== batch &&
      old.status.type === status.type,
  );
  const rider = { id: nextId(draft), status: { ...status }, source, origin, batch, ends };
  bearer.place.riders.push(rider);
  draft.events.push({ type: "riderAdded", character: bearer.id, rider });
}
