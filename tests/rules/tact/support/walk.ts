import { fight } from "./builder";
import { afterMove, checkEnding, legalMoves, startOf } from "./moves";
import { inPlay, keyOf, pendingOn, withEveryChoice } from "./state-key";

/** Against Stamina 10: a 1, a success, a failure and a 20. */
const FACES = [1, 10, 11, 20];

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

/** `hits` are aimed, held or owed. `marks` are the GM's, on those knocked out or hidden. */
function loadOf({ fight }) {
  const load = { hits: 0, marks: 0 };
  for (const character of fight.characters) {
    load.hits += pendingOn(character);
    if (inPlay(character)) load.marks += character.knockedOut + character.concealed;
  }
  return load;
}

/** Every move that overrides no rule, but for aiming a hit that would pass the bound. */
function* movesFrom(world, within) {
  const { hits, marks } = loadOf(world);
  const mayAim = within({ hits: hits + 1, marks });
  const aims = ({ type, missed }) => type === "threaten" || (type === "attack" && !missed);
  yield* legalMoves(world, (move) => move.type !== "deleteToken" && (mayAim || !aims(move)));
  const active = world.fight.slots.find(({ occupant }) => occupant)?.occupant;
  yield active ? { type: "note", character: active, notes: ["Cursed"] } : { type: "look" };
}

/** `withEveryChoice` has made every offer already, so it is made here from the world as play left it. */
const offersFrom = (world) => legalMoves(world, ({ type }) => type === "offerSurrender").slice(0, 1);

/**
 * Visits every state that play can reach while its load is `within` bounds. It checks the invariants on each move,
 * even one that leaves the bounds, and the ending from each state. Everyone starts at 1 HP.
 */
export function walk({ seats, foes, within }, progress?) {
  const bodies = Object.fromEntries([...seats.flat(), ...foes].map((id) => [id, { hp: 1, maxHp: 1 }]));
  const start = startOf(fight({ seats, foes, bodies }));
  const seen = new Set([keyOf(start)]);
  const open = [{ reached: start, path: null }];
  const count = { states: 0, transitions: 0 };

  function follow(world, move, path) {
    for (const next of explained({ move, path }, (d20) => afterMove(world, move, d20))) {
      count.transitions += 1;
      if (!within(loadOf(next)) || seen.size === seen.add(keyOf(next)).size) continue;
      open.push({ reached: next, path: { move, path } });
    }
  }

  while (open.length > 0) {
    const { reached, path } = open.pop();
    const world = withEveryChoice(reached);
    count.states += 1;
    progress?.(count, seen.size);
    explained({ move: { type: "end" }, path }, (d20) => checkEnding(world, d20));
    for (const move of movesFrom(world, within)) follow(world, move, path);
    for (const move of offersFrom(reached)) follow(reached, move, path);
  }
  return count;
}

/** Every outcome of `act`. A breach is thrown with the moves that led to it. */
function explained(last, act) {
  try {
    return [...forEachFall(act)];
  } catch (cause) {
    const lines = [];
    for (let step = last; step; step = step.path) lines.unshift(JSON.stringify(step.move));
    throw new Error(`${cause.message}, after:\n${lines.join("\n")}`, { cause });
  }
}
