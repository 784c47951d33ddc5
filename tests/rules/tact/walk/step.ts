import { fight } from "../support/builder";
import { afterMove, checkEnding, isLegal, startOf } from "../support/moves";
import { DAMAGE, MOST_PENDING, pendingIn, stateOf, worldOf } from "./state";

export { isPlausible } from "./plausible";
export { fieldsOf, stateOf } from "./state";

/** Against Stamina 10: a 1, a success, a failure and a 20. */
export const FACES = [1, 10, 11, 20];

export function begin({ seats, foes }) {
  const bodies = Object.fromEntries([...seats.flat(), ...foes].map((id) => [id, { hp: 1, maxHp: 1 }]));
  return startOf(fight({ seats, foes, bodies }));
}

/** Every command but the GM's overrides, about everyone, and the turn's end, healing and the fight's end. */
export function* everyMove({ fight: { characters } }) {
  yield* ["look", "end", "nextTurn"].map((type) => ({ type }));
  for (const seat of new Set(characters.map((each) => each.seat))) yield { type: "absent", seat };
  for (const { id: character, seat } of characters) {
    yield { type: "reorder", seat, order: [character] };
    for (const on of [true, false]) yield* ["knockOut", "conceal"].map((type) => ({ type, character, on }));
    yield { type: "threaten", targets: [character] };
    for (const amount of [DAMAGE, 0]) yield { type: "hit", character, amount };
    yield { type: "hit", character, amount: DAMAGE, spared: true };
    yield { type: "note", character, notes: ["Cursed"] };
    for (const type of ["tapOut", "withdraw", "stand", "roll", "offerSurrender"]) yield { type, character };
    for (const type of ["clearThreat", "dismissRoll", "kill", "heal"]) yield { type, character };
    for (const accept of [true, false]) yield { type: "answerSurrender", character, accept };
    yield { type: "attack", character, targets: [], missed: false };
    for (const { id } of characters) {
      for (const type of ["switchOut", "tapOut", "repick"]) yield { type, character, replacement: id };
      for (const missed of [true, false]) yield { type: "attack", character, targets: [id], missed };
    }
  }
}

export function isOpen(world, move) {
  if (move.type === "heal")
    return world.fight.characters.some(({ id, down }) => id === move.character && down !== "dead");
  return move.type === "end" || isLegal(world, move);
}

/** The world after a move, or null if it ended the fight or left too many hits pending. A breach throws. */
export function follow(world, move, d20, inHand = 0) {
  if (move.type === "end") {
    checkEnding(world, d20, inHand);
    return null;
  }
  const next = afterMove(world, move, d20, { inHand });
  return pendingIn(next) > MOST_PENDING ? null : next;
}

export const allows = (start, state, move) => isOpen(worldOf(start, state), move);

/** Dice in hand spare the rules a second try, which for a whole set of states would double the work. */
export function step(start, state, move, dice) {
  const next = follow(worldOf(start, state), move, () => dice.shift(), MOST_PENDING);
  return next && stateOf(next);
}
