import type { CommandOf } from "../data/command";
import { newEncounter, type Participant } from "../data/encounter";
import type { Side } from "../data/words";
import { ACTIONS_PER_TURN } from "./actions";
import { type Draft, named } from "./draft";
import { zoneNamed } from "./movement";
import { hasBegun } from "./order";
import { withdrawOffers } from "./reactions";
import { refuse } from "./refusals";
import { type Character, fighters, type State } from "./state";

const newParticipant = (id: string, side: Side, slot: string | null): Participant => ({
  id,
  slot,
  side,
  enemyType: null,
  out: false,
  zone: null,
  actions: 0,
  attacks: 0,
  freeActions: [],
  spentUses: [],
  riders: [],
});

/** A state for Recovering, healing and the like between fights. Keep its sheets and drop its encounter. */
export function outsideAFight(characters: Character[]): State {
  const participants = characters.map(({ id, sheet }) => newParticipant(id, sheet?.enemyType ? "enemies" : "pcs", id));
  return { characters, encounter: { ...newEncounter(), participants } };
}

/** Ours: a newcomer takes over the slot's zone and what is left of its turn. The benched keep their Uses and riders. */
export function seat(draft: Draft, { slot, occupants }: CommandOf<"seat">) {
  const { encounter } = draft;
  if (slot !== null && new Set(occupants.map(({ side }) => side)).size > 1) refuse("mixedSides");
  const before = encounter.participants.filter((place) => slot !== null && place.slot === slot);
  const spent = (count: "actions" | "attacks") => {
    if (slot === null || !hasBegun(encounter, slot)) return 0;
    return before.length > 0 ? Math.max(...before.map((place) => place[count])) : ACTIONS_PER_TURN;
  };
  const inherited = { actions: spent("actions"), attacks: spent("attacks") };
  const slotZone = before[0]?.zone;
  for (const place of before) place.slot = null;

  for (const { id, side, enemyType, zone } of occupants) {
    const known = encounter.participants.find((place) => place.id === id);
    const place = known ?? newParticipant(id, side, slot);
    if (!known) encounter.participants.push(place);
    if (!before.includes(place)) Object.assign(place, inherited, { zone: slotZone ?? place.zone });
    place.slot = slot;
    place.side = side;
    if (enemyType !== undefined) place.enemyType = enemyType;
    if (zone !== undefined) place.zone = zoneNamed(draft, zone).id;
  }
  for (const fighter of fighters(draft)) if (fighter.place.slot === null) withdrawOffers(draft, fighter);
}

export function leave(draft: Draft, { character }: CommandOf<"leave">) {
  const { encounter } = draft;
  withdrawOffers(draft, named(draft, character));
  encounter.participants = encounter.participants.filter(({ id }) => id !== character);
  for (const roll of encounter.rolls) {
    if (roll.character === character) draft.events.push({ type: "rollDismissed", roll: roll.id });
  }
  encounter.rolls = encounter.rolls.filter((roll) => roll.character !== character);
}

export function mark(draft: Draft, { character, enemyType, out }: CommandOf<"mark">) {
  const fighter = named(draft, character);
  if (enemyType !== undefined) fighter.place.enemyType = enemyType;
  if (out !== undefined) fighter.place.out = out;
  if (out) withdrawOffers(draft, fighter);
}
