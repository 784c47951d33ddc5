import { fight } from "../../tests/rules/tact/support/builder";
import { afterMove, checkEnding, isLegal, startOf } from "../../tests/rules/tact/support/moves";

/** Against 1 HP, so that each hit would pass 0. */
const DAMAGE = 2;

/** Against Stamina 10: a 1, a success, a failure and a 20. */
export const FACES = [1, 10, 11, 20];

export function begin({ seats, foes }) {
  const actorStates = Object.fromEntries([...seats.flat(), ...foes].map((id) => [id, { hp: 1, maxHp: 1 }]));
  return startOf(fight({ seats, foes, actorStates }));
}

/** Every command but the GM's overrides, about everyone, and the turn's end and the fight's end. */
export function* everyMove({ fight: { characters } }) {
  yield* ["sync", "end", "nextTurn"].map((type) => ({ type }));
  for (const seat of new Set(characters.map((each) => each.seat))) yield { type: "absent", seat };
  for (const { id: character, seat } of characters) {
    yield { type: "reorder", seat, order: [character] };
    for (const on of [true, false]) yield* ["knockOut", "conceal"].map((type) => ({ type, character, on }));
    yield { type: "threaten", targets: [character] };
    for (const amount of [DAMAGE, 0]) yield { type: "hit", character, amount };
    yield { type: "hit", character, amount: DAMAGE, spared: true };
    yield { type: "note", character, notes: ["Cursed"] };
    for (const type of ["tapOut", "withdraw", "stand", "roll", "offerSurrender"]) yield { type, character };
    for (const type of ["clearThreat", "dismissRoll", "kill"]) yield { type, character };
    yield { type: "heal", character, amount: 1 };
    for (const accept of [true, false]) yield { type: "answerSurrender", character, accept };
    yield { type: "attack", character, targets: [], missed: false };
    for (const { id } of characters) {
      for (const type of ["switchOut", "tapOut", "repick"]) yield { type, character, replacement: id };
      for (const missed of [true, false]) yield { type: "attack", character, targets: [id], missed };
    }
  }
}

export const isOpen = (world, move) => move.type === "end" || isLegal(world, move);

/** The world after a move, or null if it ended the fight. A breach throws. */
export function follow(world, move, d20) {
  if (move.type !== "end") return afterMove(world, move, d20);
  checkEnding(world, d20);
  return null;
}
