import { fight } from "./builder";
import { afterMove, checkEnding, legalMoves, startOf } from "./moves";

/** Against Stamina 10: a 1, a success, a failure and a 20. */
const FACES = [1, 10, 11, 20];

/** The moves that T1 to T15 turn on. */
export const CORE = [
  ...["nextTurn", "switchOut", "tapOut", "withdraw", "repick", "stand", "roll", "dismissRoll"],
  ...["attack", "threaten", "clearThreat", "hit", "kill", "heal", "absent"],
];
export const EVERY = [...CORE, "offerSurrender", "answerSurrender", "knockOut", "conceal", "reorder"];

/** Runs `act` once for each way that the dice it asks for could fall. */
function* forEachFall(act) {
  for (const falls = [[]]; falls.length > 0;) {
    const dice = falls.pop();
    let used = 0;
    yield act(() => {
      if (used === dice.length) {
        falls.push(...FACES.slice(1).map((face) => [...dice, face]));
        dice.push(FACES[0]);
      }
      return dice[used++];
    });
  }
}

const pendingOn = ({ threats, held, owedRolls }) => threats + held.length + owedRolls;
const pending = ({ fight }) => fight.characters.reduce((sum, each) => sum + pendingOn(each), 0);

/**
 * Two worlds with one key are one state. It leaves out the round number, the history, names, positions, the wounds of
 * the dead, who has rolled (which only the ending reads), and the order of a roster where it cannot matter.
 */
function keyOf({ fight, table: { round, turn, bodies }, turns }, moves) {
  const inPlay = fight.characters.filter(({ down, tapped }) => down !== "dead" && !tapped);
  const foes = inPlay.filter(({ seat }) => seat === "gm").map(({ id }) => id);
  const characters = fight.characters.map(({ id, seat, down, tapped, waiting, held, ...rest }) => {
    if (down === "dead") return `${seat} dead`;
    const slot = fight.slots.findIndex(({ occupant }) => occupant === id);
    const wait = waiting && [waiting.move, waiting.behind, waiting.replacement && foes.indexOf(waiting.replacement)];
    const marks = [tapped, rest.knockedOut, rest.concealed, rest.surrendering].map(Number).join("");
    const hits = [rest.threats, held.length, rest.owedRolls].join("");
    return [seat, foes.indexOf(id), slot, bodies.get(id).hp, rest.atDoor, marks, hits, wait].join();
  });
  const slots = fight.slots.map(({ id, freePick, firstRound, lastRound }) => {
    const facts = [
      id === turn,
      freePick && moves.includes("repick"),
      firstRound > round,
      lastRound === round,
      turns.some(({ slot }) => slot === id),
    ];
    return facts.map(Number).join("");
  });
  return [...characters.sort(), ...slots, fight.acted].join("|");
}

/**
 * Visits every state that `moves` can reach with at most `mostPending` hits aimed, held or owed, checking the
 * invariants on each move and the ending from each state. Everyone starts at 1 HP. A player's roster holds two at most.
 */
export function walk({ seats, foes, moves, mostPending, options = {} }, progress?) {
  const bodies = Object.fromEntries([...seats.flat(), ...foes].map((id) => [id, { hp: 1, maxHp: 1 }]));
  const start = startOf(fight({ seats, foes, bodies, options }));
  const seen = new Set([keyOf(start, moves)]);
  const count = { states: 0, transitions: 0 };
  for (const open = [{ world: start, path: null }]; open.length > 0;) {
    const { world, path } = open.pop();
    count.states += 1;
    progress?.(count, seen.size);
    let move;
    try {
      Array.from(forEachFall((d20) => checkEnding(world, d20)));
      for (move of legalMoves(world, ({ type }) => moves.includes(type))) {
        if (move.type === "threaten" && pending(world) === mostPending) continue;
        for (const next of forEachFall((d20) => afterMove(world, move, d20))) {
          count.transitions += 1;
          if (pending(next) > mostPending || seen.size === seen.add(keyOf(next, moves)).size) continue;
          open.push({ world: { ...next, fight: { ...next.fight, history: [] } }, path: { move, path } });
        }
      }
    } catch (cause) {
      throw new Error(`${cause.message}, after:\n${listed({ move, path }).join("\n")}`, { cause });
    }
  }
  return count;
}

function listed(last) {
  const lines = [];
  for (let step = last; step; step = step.path) lines.unshift(JSON.stringify(step.move));
  return lines;
}
