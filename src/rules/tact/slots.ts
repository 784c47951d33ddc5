import { type Character, type Fight, GM_SEAT, type Slot } from "./fight";
import { bodyOf, findCharacter, type Game } from "./game";
import { isPlayerSeat, playerSeats, slotOf, sparesOf } from "./standing";
import { barSecondTurn, endTurn, isTurnOf } from "./turns";

const occupied = (fight: Fight, matches: (seat: string) => boolean) =>
  fight.slots.filter(({ seat, occupant }) => occupant !== null && matches(seat)).length;

/** T1, R3. */
export const foeSlotCount = (fight: Fight) => Math.max(1, occupied(fight, isPlayerSeat) + fight.extraFoeSlots);

/** Takes a character out of their slot, if they hold one. `fillSlots` finds the replacement. */
export function vacate(game: Game, character: Character, { tradePlaces = true } = {}): Slot | undefined {
  const slot = slotOf(game.fight, character);
  if (!slot) return undefined;
  slot.occupant = null;
  slot.freePick = false;
  character.atDoor = null;
  character.waiting = null;
  character.surrendering = false;
  game.leavers.set(slot.id, tradePlaces ? character.id : null);
  // R9: the newcomer gets the rest of the turn only if it is unspent.
  if (isTurnOf(game, slot) && game.fight.acted) endTurn(game, slot);
  return slot;
}

export function stepIn(game: Game, slot: Slot, newcomer: Character): void {
  const leaver = game.leavers.get(slot.id);
  const reopened = leaver === undefined;
  if (reopened) barSecondTurn(slot);
  game.leavers.delete(slot.id);
  slot.occupant = newcomer.id;
  newcomer.tapped = false;
  if (leaver) tradePlaces(game, leaver, newcomer);
  game.events.push({ type: "steppedIn", character: newcomer.id, replaces: leaver ?? null });
}

/** R10. */
function tradePlaces(game: Game, leaver: string, newcomer: Character): void {
  const [from, to] = [game.table.bodies.get(leaver), bodyOf(game, newcomer)];
  if (!game.table.options.tradePlaces || from?.position.scene !== to.position.scene) return;
  [from.position, to.position] = [to.position, from.position];
}

/** T4: gives every seat its Active character, then the GM as many as they are due. */
export function fillSlots(game: Game): void {
  const { fight } = game;
  do {
    for (const seat of playerSeats(fight)) fillSeat(game, seat, 1);
    fillSeat(game, GM_SEAT, foeSlotCount(fight));
  } while (benchOneHelpless(game));

  for (const slot of fight.slots) {
    if (game.leavers.delete(slot.id) && isTurnOf(game, slot)) endTurn(game, slot);
  }
}

function fillSeat(game: Game, seat: string, count: number): void {
  const vacancies = count - occupied(game.fight, (each) => each === seat);
  if (vacancies <= 0) return;
  for (const spare of sparesOf(game, seat).slice(0, vacancies)) {
    const empty = game.fight.slots.filter((slot) => slot.seat === seat && slot.occupant === null);
    const slot = empty.find(({ id }) => game.leavers.has(id)) ?? empty[0] ?? openSlot(game, spare);
    slot.freePick = game.leavers.has(slot.id);
    stepIn(game, slot, spare);
  }
}

/** R11: the helpless leave only when someone can take their place, so one at a time. */
function benchOneHelpless(game: Game): boolean {
  const helpless = game.fight.slots
    .map(({ occupant }) => findCharacter(game.fight, occupant))
    .find((each) => each?.down === "incapacitated" && sparesOf(game, each.seat).length > 0);
  return helpless !== undefined && vacate(game, helpless) !== undefined;
}

/** R5. The opener's own row in the tracker becomes the slot, if they still have one. */
function openSlot(game: Game, opener: Character): Slot {
  const { fight, table } = game;
  const place = table.newcomers.find(({ id }) => id === opener.id)?.place;
  const slot: Slot = {
    id: place?.id ?? `tactSlot${String(fight.slots.length).padStart(8, "0")}`,
    seat: opener.seat,
    occupant: null,
    initiative: place?.initiative ?? null,
    firstRound: table.round + 1,
    lastRound: 0,
    freePick: false,
  };
  fight.slots.push(slot);
  if (slot.initiative === null) game.cues.push({ kind: "initiative", slot: slot.id });
  return slot;
}
