import { type Character, type Fight, GM_SEAT, type Slot, type Standing, UNASSIGNED } from "./fight";
import { inFoeOrder, waveOf } from "./foe-order";
import { actorStateOf, findCharacter, type View } from "./game";

export const slotOf = (fight: Fight, { id }: Character) => fight.slots.find(({ occupant }) => occupant === id);

/** The id of the first slot of this slot's group, or its own id if it is not in a group. */
export const leaderOf = ({ id, leader }: Slot) => leader ?? id;

/** The slot in which they act: their own, or their partner's (R38). */
export function actingSlotOf(fight: Fight, character: Character): Slot | undefined {
  const { alongside, tapped, down } = character;
  if (alongside === undefined) return slotOf(fight, character);
  return tapped || down === "dead" ? undefined : fight.slots.find(({ occupant }) => occupant === alongside);
}

export const isActive = (fight: Fight, character: Character) => actingSlotOf(fight, character) !== undefined;

/** R38: those who act alongside this character. */
export const companionsOf = (fight: Fight, { id }: Character) =>
  fight.characters.filter(({ alongside }) => alongside === id);

/** They have tapped out, or their partner has tapped out, died or left the fight (R38). */
export function isOut(fight: Fight, { tapped, alongside }: Character): boolean {
  if (tapped || alongside === undefined) return tapped;
  const partner = findCharacter(fight, alongside);
  return !partner || partner.tapped || partner.down === "dead";
}

export function standingOf(fight: Fight, character: Character): Standing {
  if (character.down === "dead") return "dead";
  if (isActive(fight, character)) return "active";
  if (isOut(fight, character)) return "tapped";
  return character.down ?? "passive";
}

export const isPlayerSeat = (seat: string) => seat !== GM_SEAT && seat !== UNASSIGNED;

export const rosterOf = (fight: Fight, seat: string) => fight.characters.filter((each) => each.seat === seat);

export const playerSeats = (fight: Fight) =>
  [...new Set(fight.characters.map(({ seat }) => seat))].filter(isPlayerSeat);

/** R6: only a foe can be hidden. An invisible player character takes part as usual. */
export const isHiddenFoe = (view: View, character: Character) =>
  character.seat === GM_SEAT && (character.concealed || actorStateOf(view, character).hidden);

/** Revealed and able to hold a slot, whether in one or on the bench. */
export const canFight = (view: View, character: Character) =>
  character.down === null &&
  !character.tapped &&
  character.alongside === undefined &&
  view.snapshot.actorStates.has(character.id) &&
  !isHiddenFoe(view, character);

/** R37: the wave that may step in. It is 0 while the GM has anyone who is not held, and then the earliest wave left. */
export const currentWave = (view: View) =>
  Math.min(...rosterOf(view.fight, GM_SEAT).flatMap((foe) => (canFight(view, foe) ? waveOf(view, foe) : [])));

/** R8: the characters who can step in, in order. Those at 0 HP go last. */
export function sparesOf(view: View, seat: string): Character[] {
  const benched = rosterOf(view.fight, seat).filter((each) => canFight(view, each) && !isActive(view.fight, each));
  const spares = seat === GM_SEAT ? inFoeOrder(view, benched, currentWave(view)) : benched;
  const atZero = (character: Character) => Number((actorStateOf(view, character).hp ?? 1) <= 0);
  return spares.sort((a, b) => atZero(a) - atZero(b));
}

/** R12: no Passive is left to step in. A companion needs none (R38). */
export const isFinal = (view: View, { seat, alongside }: Character) =>
  alongside === undefined && sparesOf(view, seat).length === 0;

/** The Passives who could be named as this seat's replacement. Unlike `sparesOf`, it has hidden and held foes too. */
export const passivesOf = (fight: Fight, seat: string) =>
  rosterOf(fight, seat).filter((each) => each.alongside === undefined && standingOf(fight, each) === "passive");

/** R18: whether the character has Death's Door. */
export function hasDoor(view: View, character: Character): boolean {
  const { hp, score, level } = actorStateOf(view, character);
  if (hp === null || score === null) return false;
  if (character.door !== null) return character.door;
  const door = view.fight.door ?? view.snapshot.options.door;
  return character.seat !== GM_SEAT && (door === "everyone" || (door === "levelled" && level >= 1));
}

export const isAtDoor = (view: View, character: Character) =>
  character.down !== "dead" && hasDoor(view, character) && (actorStateOf(view, character).hp ?? 1) <= 0;

/** T11: the lowest HP that a character can have. A corpse has no floor, as raising it to 0 would revive it (R31). */
export const leastHp = (view: View, character: Character) =>
  hasDoor(view, character) && !character.deadOnArrival ? 0 : -Infinity;
