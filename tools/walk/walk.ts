import { begin, everyMove, FACES, follow, isOpen } from "./moves";

/** A hit is pending while it is aimed, held, or owed a roll. */
const pendingIn = ({ fight }) =>
  fight.characters.reduce((sum, { threats, held, owedRolls }) => sum + threats + held.length + owedRolls, 0);

/** A world without its round number, history, notes, positions, or how far below 0 a foe fell. */
function stateOf({ fight, snapshot, turns }) {
  const { round } = snapshot;
  const sorted = (item) =>
    Object.keys(item)
      .filter((key) => item[key] !== undefined)
      .sort()
      .map((key) => [key, item[key]]);
  return JSON.stringify([
    fight.characters.map((each) => sorted({ ...each, notes: [] })),
    fight.slots.map((slot) => ({ ...slot, firstRound: slot.firstRound > round, lastRound: slot.lastRound === round })),
    [fight.turn, fight.acted, fight.cutShort, fight.beaten],
    [...snapshot.actorStates.values()].map(({ hp, dead }) => [Math.max(0, hp), dead]),
    turns.map(({ slot }) => slot).sort(),
  ]);
}

/** Plays a move once for each way that the dice it asks for could fall. */
function* outcomesOf(visit, move) {
  for (const falls = [[]]; falls.length > 0;) {
    const dice = falls.pop();
    const step = { previous: visit.step, move, dice };
    let used = 0;
    const d20 = () => {
      if (used === dice.length) {
        falls.push(...FACES.slice(1).map((face) => [...dice, face]));
        dice.push(FACES[0]);
      }
      return dice[used++];
    };
    try {
      yield { world: follow(visit.world, move, d20), step };
    } catch (cause) {
      throw new Error(`${cause.message}, after:\n${routeTo(step).join("\n")}`, { cause });
    }
  }
}

const routeTo = (step) => (step ? [...routeTo(step.previous), JSON.stringify({ ...step.move, dice: step.dice })] : []);

/** Plays every move from every state of a table. It throws, with the shortest route there, if an invariant breaks. */
export function walk(snapshot, { mostPending }) {
  const start = begin(snapshot);
  const moves = [...everyMove(start)];
  const visits = new Map([[stateOf(start), { world: start, step: null }]]);
  const played = new Set();
  for (const visit of visits.values()) {
    for (const move of moves.filter((each) => isOpen(visit.world, each))) {
      played.add(move.type);
      for (const next of outcomesOf(visit, move)) {
        const state = next.world && pendingIn(next.world) <= mostPending && stateOf(next.world);
        if (state && !visits.has(state)) visits.set(state, next);
      }
    }
  }
  return { states: visits.size, played: [...played] };
}
