import type { Slot } from "./fight";
import { findCharacter, type Game, type View } from "./game";

export const isTurnOf = ({ table }: View, slot: Slot) => table.round > 0 && table.turn === slot.id;

/** Whether this turn's action is used, as far as the fight has seen. */
export const turnIsSpent = ({ fight, table }: View) =>
  fight.acted && fight.round === table.round && fight.turn === table.turn;

export function endTurn(game: Game, slot: Slot): void {
  game.fight.acted = true;
  if (game.cues.some((cue) => cue.kind === "endTurn")) return;
  game.cues.push({ kind: "endTurn", slot: slot.id, round: game.table.round });
}

export function giveTurn({ fight, table, cues }: Game, slot: string, round: number): void {
  cues.push({ kind: "giveTurn", slot, round, fromRound: table.round });
  fight.round = table.round = round;
  fight.turn = table.turn = slot;
  fight.acted = false;
}

/** The slot that lost its unspent turn only because its row was deleted. */
function interruptedSlot({ fight, table }: View): Slot | undefined {
  if (fight.acted || fight.round !== table.round || table.places.some(({ id }) => id === fight.turn)) return undefined;
  return fight.slots.find(({ id, occupant }) => id === fight.turn && occupant !== null);
}

/** R9: the tracker moves on from a deleted row, but the turn is the newcomer's. */
export function resumeInterruptedTurn(game: Game): void {
  const slot = interruptedSlot(game);
  if (slot && game.table.turn !== slot.id) giveTurn(game, slot.id, game.fight.round);
}

/** Catches up with the tracker, which owns the turn and the initiative. */
export function followTurn(game: Game): void {
  const { fight, table } = game;
  for (const slot of fight.slots) {
    const place = table.places.find(({ id }) => id === slot.id);
    if (place) slot.initiative = place.initiative;
  }
  if ((fight.round === table.round && fight.turn === table.turn) || interruptedSlot(game)) return;

  const indexOf = (turn: string | null) => table.places.findIndex(({ id }) => id === turn);
  const forward = table.round === fight.round ? indexOf(table.turn) > indexOf(fight.turn) : table.round > fight.round;
  // R29: stepping back ends nothing.
  if (forward && fight.round > 0) closeTurn(game);
  fight.round = table.round;
  fight.turn = table.turn;
  fight.turnsSeen += 1;
  fight.acted = false;

  const slot = fight.slots.find((each) => isTurnOf(game, each));
  if (!slot || !forward) return;
  if (slot.firstRound > table.round) endTurn(game, slot);
  else slot.lastRound = table.round;
}

/** What a turn's end settles: threats (R13), owed rolls (R21), and its owner's question (R20) and free pick (R8). */
function closeTurn({ fight, due }: Game): void {
  for (const character of fight.characters) {
    character.threats = 0;
    if (character.waiting) character.waiting.behind = 0;
    if (character.owedRolls > 0) due.set(character.id, character.owedRolls);
  }
  const slot = fight.slots.find(({ id }) => id === fight.turn);
  if (!slot) return;
  slot.freePick = false;
  const owner = findCharacter(fight, slot.occupant);
  if (owner?.atDoor === "deciding") owner.atDoor = "standing";
}
