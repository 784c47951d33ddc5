import type { Encounter } from "../data/encounter";
import type { Side } from "../data/words";
import { groupsOf } from "../enemies";
import { type Fighter, fighters, isFighting, type State } from "./state";

export const thisRound = ({ activations, round }: Encounter) => activations.filter((each) => each.round === round);

export const currentActivation = (encounter: Encounter) => (encounter.underWay && thisRound(encounter).at(-1)) || null;

export const hasBegun = (encounter: Encounter, slot: string) =>
  thisRound(encounter).some(({ slots }) => slots.includes(slot));

export const isSurprised = ({ surprised, round, participants }: Encounter, slot: string) =>
  round === 1 && participants.some((place) => place.slot === slot && place.side === surprised);

/** A slot that is surprised has no turn left either. */
export const hasActed = (encounter: Encounter, slot: string) =>
  isSurprised(encounter, slot) ||
  thisRound(encounter).some(({ slots, unfinished }) => slots.includes(slot) && !unfinished.includes(slot));

export const isActing = ({ encounter }: State, { place }: Fighter) =>
  place.slot !== null && currentActivation(encounter)?.slots.includes(place.slot) === true;

/** Those who can fight, gathered by slot. A slot takes its side and type from its first member. */
export function slotsInPlay(state: State) {
  const able = fighters(state).filter((fighter) => isFighting(state, fighter));
  return able.flatMap(({ id, place: { slot, side }, enemyType }) => {
    const members = able.filter(({ place }) => place.slot === slot);
    return slot !== null && members[0]?.id === id ? [{ slot, side, enemyType, members }] : [];
  });
}
export type Slot = ReturnType<typeof slotsInPlay>[number];

export const activationGroups = (slots: Slot[]) => groupsOf(slots, ({ members }) => members.length);

const waitingSlots = (state: State) => slotsInPlay(state).filter(({ slot }) => !hasActed(state.encounter, slot));

/** The side that goes next. Null before the fight, once all have acted, and under standard initiative. */
export function sideUp(state: State): Side | null {
  const { rounds, round } = state.encounter;
  const waiting = new Set(waitingSlots(state).map(({ side }) => side));
  if (rounds.type === "standard" || round === 0) return null;
  if (waiting.size < 2) return [...waiting][0] ?? null;

  const taken = thisRound(state.encounter);
  const last = taken.at(-1)?.side;
  if (rounds.type === "phased" || !last) return "pcs";
  const inARow = taken.length - 1 - taken.findLastIndex(({ side }) => side !== last);
  if (last === "pcs") return inARow < rounds.turns ? "pcs" : "enemies";
  return inARow < rounds.activations ? "enemies" : "pcs";
}

/** The enemy activations left this round. Each can be sent as the `characters` of a `takeTurn`. */
export const waitingGroups = (state: State) =>
  activationGroups(waitingSlots(state).filter(({ side }) => side === "enemies")).map((group) =>
    group.flatMap(({ members }) => members.map(({ id }) => id)),
  );
