import type { CommandOf } from "../data/command";
import { rangeBetween } from "../zones";
import { actor, takeAction } from "./actions";
import { type Draft, stop } from "./draft";
import { dealHarm } from "./health";
import { offerReactions } from "./reactions";
import { refuse } from "./refusals";
import { endRiders } from "./riders";
import { type Fighter, isDefeated } from "./state";
import { hasStatus, statusesOf } from "./statuses";
import { rollTask } from "./tasks";

export const zoneNamed = ({ encounter }: Draft, id: string) =>
  encounter.zones.find((zone) => zone.id === id) ?? refuse("unknownZone");

/** The zone that a move would end in. Null if the fight has no zones. */
export function destination(draft: Draft, movers: Fighter[], id: string | undefined) {
  const { zones } = draft.encounter;
  if (id === undefined) return zones.length > 0 ? refuse("zoneNeeded") : null;
  const zone = zoneNamed(draft, id);
  if (movers.some(({ place }) => (rangeBetween(zones, place.zone, id) ?? "near") !== "near")) stop(draft, "notNear");
  return zone;
}

/** What it costs a character to move itself. Ours: the Immobilized cannot, but can be moved. */
export function costToMove(draft: Draft, fighter: Fighter) {
  if (hasStatus(draft, fighter, "immobilized")) stop(draft, "immobilized");
  return hasStatus(draft, fighter, "slowed") ? 2 : 1;
}

/** Triggers Reactions and Harm for moving. Returns false if that Defeats the mover. Ours: the Harm is dealt once. */
export function triggerMove(draft: Draft, mover: Fighter) {
  const wasDefeated = isDefeated(draft, mover);
  offerReactions(draft, "moves", [mover], mover.id);
  for (const { status, source } of statusesOf(draft, mover)) {
    if (status.type !== "harmOnMove") continue;
    dealHarm(draft, [{ target: mover, harm: status.amount }], source);
    endRiders(draft, mover, (rider) => rider.status === status);
  }
  return wasDefeated || !isDefeated(draft, mover);
}

export function moveTo(draft: Draft, { id, place }: Fighter, zone: string | null) {
  if (place.zone === zone) return;
  draft.events.push({ type: "moved", character: id, from: place.zone, to: zone });
  place.zone = zone;
}

export function hustle(draft: Draft, command: CommandOf<"hustle">) {
  const mover = actor(draft, command.character);
  const zone = destination(draft, [mover], command.zone);
  takeAction(draft, mover, "hustle", { cost: costToMove(draft, mover) });
  const entry = zone?.entry ?? null;
  const gotIn = entry === null || rollTask(draft, mover, "hustle", command.advantage, entry).total >= entry;
  if (!triggerMove(draft, mover) || !zone) return;
  // Ours: a failed roll to enter still spends the action.
  if (gotIn) moveTo(draft, mover, zone.id);
  else draft.events.push({ type: "entryFailed", character: mover.id, zone: zone.id });
}
