import { type Character, GM_SEAT, type Side, type Slot } from "./fight";
import { findCharacter, type Game, type Move, type View } from "./game";

export const isTurnOf = ({ snapshot }: View, slot: Slot) => snapshot.round > 0 && snapshot.turn === slot.id;

/** Whether it is the turn of this character's slot, or of one of their extra rows (R3). */
export const hasTurn = (view: View, slot: Slot, { extraRows = [] }: Character) =>
  isTurnOf(view, slot) || extraRows.some(({ id }) => id === view.snapshot.turn);

/** Whether this turn's action is used, as far as the fight has seen. */
export const turnIsSpent = ({ fight, snapshot }: View) =>
  fight.acted && fight.round === snapshot.round && fight.turn === snapshot.turn;

/** Ends the slot's turn. Its consequences are part of this decision, so that one Undo takes them all back. */
export function endTurn(game: Game, slot: Pick<Slot, "id">): void {
  game.fight.acted = game.fight.cutShort = true;
  closeTurn(game);
  if (game.trackerSteps.some((step) => step.kind === "endTurn")) return;
  game.trackerSteps.push({ kind: "endTurn", slot: slot.id, round: game.snapshot.round });
}

/** R40: ends the current turn, and returns true, if it is a surprised side's in round 1. Extra rows lose theirs too. */
function skipIfSurprised(game: Game): boolean {
  const { fight, snapshot } = game;
  const { turn: id, round, freeOrder } = snapshot;
  if (!fight.surprised || round !== 1 || id === null || freeOrder) return false;
  const owner =
    fight.slots.find((slot) => slot.id === id) ??
    fight.characters.find(({ extraRows }) => extraRows?.some((row) => row.id === id));
  if (!owner || (owner.seat === GM_SEAT) !== (fight.surprised === "foes")) return false;
  endTurn(game, { id });
  return true;
}

/** R40: the GM's choice of who is surprised, before Begin or during round 1. */
export function surprise(game: Game, side: Side | null): Move {
  return {
    objections: [game.snapshot.round > 1 && "surpriseOver"],
    make() {
      game.fight.surprised = side;
      skipIfSurprised(game);
    },
  };
}

/** R4: a slot that has had this round's turn is skipped until the next round. */
export function barSecondTurn(slot: Slot): void {
  slot.firstRound = Math.max(slot.firstRound, slot.lastRound + 1);
}

/** R29, R30: when the tracker steps back, the current slot's turn no longer counts as taken. */
export function forgetTurn({ fight }: Game): void {
  const slot = fight.slots.find(({ id }) => id === fight.turn);
  if (slot && fight.round > 0) slot.lastRound = fight.round - 1;
}

export function giveTurn({ fight, snapshot, trackerSteps }: Game, slot: string, round: number): void {
  trackerSteps.push({ kind: "giveTurn", slot, round, fromRound: snapshot.round });
  fight.round = snapshot.round = round;
  fight.turn = snapshot.turn = slot;
  fight.acted = fight.cutShort = false;
}

const rowWasDeleted = ({ fight, snapshot }: View) => !snapshot.places.some(({ id }) => id === fight.turn);

/** The slot, if any, that lost its unspent turn because its row was deleted. That may have ended the round too. */
function interruptedSlot({ fight, snapshot }: View): Slot | undefined {
  if (fight.acted || !rowWasDeleted({ fight, snapshot }) || ![0, 1].includes(snapshot.round - fight.round))
    return undefined;
  return fight.slots.find(({ id, occupant }) => id === fight.turn && occupant !== null);
}

/** R9: Foundry skips to the next turn when the current row is deleted. Give the turn back to the replacement. */
export function resumeInterruptedTurn(game: Game): void {
  const slot = interruptedSlot(game);
  if (slot && game.snapshot.turn !== slot.id) giveTurn(game, slot.id, game.fight.round);
}

/** Copies the turn and initiative from the tracker into the fight, and settles any turn that has ended. */
export function followTurn(game: Game): void {
  const { fight, snapshot } = game;
  for (const slot of fight.slots) {
    const place = snapshot.places.find(({ id }) => id === slot.id);
    if (place) slot.initiative = place.initiative;
  }
  if ((fight.round === snapshot.round && fight.turn === snapshot.turn) || interruptedSlot(game)) return;

  const indexOf = (turn: string | null) => snapshot.places.findIndex(({ id }) => id === turn);
  const isLater = snapshot.freeOrder === true || indexOf(snapshot.turn) > indexOf(fight.turn);
  const forward = snapshot.round === fight.round ? isLater : snapshot.round > fight.round;
  // R29: only moving forward ends a turn.
  if (forward && fight.round > 0) closeTurn(game);
  else forgetTurn(game);
  const slot = fight.slots.find((each) => isTurnOf(game, each));
  // R4: when the last row is deleted, the tracker may go back to a row that has already had its turn.
  if (rowWasDeleted(game) && slot?.lastRound === snapshot.round) fight.slots.forEach(barSecondTurn);
  fight.round = snapshot.round;
  fight.turn = snapshot.turn;
  fight.acted = findCharacter(fight, slot?.occupant)?.castOutOfTurn === snapshot.round;
  fight.cutShort = false;

  if (slot && forward && !snapshot.freeOrder && slot.firstRound > snapshot.round) {
    endTurn(game, slot);
    game.skipsTurn = true;
  } else if (forward && skipIfSurprised(game)) game.skipsTurn = true;
  if (game.skipsTurn) return;
  fight.turnsSeen += 1;
  if (slot && forward) slot.lastRound = snapshot.round;
}

/**
 * At a turn's end, threats expire (R13) and owed rolls are made (R21).
 * Its owner stands (R20) and loses the free pick (R8).
 */
function closeTurn({ fight, due }: Game): void {
  for (const character of fight.characters) {
    character.threats = 0;
    if (character.outsideArea) character.outsideArea = undefined;
    if (character.waiting) character.waiting.behind = 0;
    if (character.owedRolls > 0) due.set(character.id, character.owedRolls);
  }
  const slot = fight.slots.find(({ id }) => id === fight.turn);
  if (!slot || fight.cutShort) return;
  slot.freePick = false;
  for (const owner of fight.characters.filter(({ id, alongside }) => (alongside ?? id) === slot.occupant)) {
    // Someone who is waiting to tap out has already answered, so do not make them stand.
    if (owner.atDoor === "deciding" && !owner.waiting) owner.atDoor = "standing";
  }
}
