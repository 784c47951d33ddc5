import type { Rider } from "../data/encounter";
import type { Status } from "../data/status";
import type { Duration } from "../data/words";
import { type Draft, nextId } from "./draft";
import type { Fighter } from "./state";

export type Cause = Pick<Rider, "source" | "origin" | "batch">;

export function endRiders(draft: Draft, { id, place }: Fighter, isOver: (rider: Rider) => boolean) {
  for (const rider of place.riders.filter(isOver)) draft.events.push({ type: "riderEnded", character: id, rider });
  place.riders = place.riders.filter((rider) => !isOver(rider));
}

/** Ours: a character's power or trait renews its own rider and never stacks with it. */
export function addRider(draft: Draft, bearer: Fighter, status: Status, until: Duration, cause: Cause) {
  endRiders(
    draft,
    bearer,
    (old) =>
      old.origin !== null &&
      old.origin === cause.origin &&
      old.source === cause.source &&
      old.batch !== cause.batch &&
      old.status.type === status.type,
  );
  const round = Math.max(1, draft.encounter.round) + (until === "nextRound" ? 1 : 0);
  const ends: Rider["ends"] = until === "round" || until === "nextRound" ? { with: "round", round } : { with: until };
  const rider = { id: nextId(draft), status: { ...status }, ...cause, ends };
  bearer.place.riders.push(rider);
  draft.events.push({ type: "riderAdded", character: bearer.id, rider });
}
