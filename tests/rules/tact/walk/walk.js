import assert from "node:assert/strict";
import { chanceFrom } from "../../../simulation/chance.js";
import { and, keepingOnly, NONE, not, overlap } from "../../../symbolic/sets.js";
import { chart } from "./charts.js";
import { reach, routeTo } from "./reach.js";

/** Plays a route as Node runs the rules, for the words of the breach at its end. A die not listed is a 1. */
function explain(plain, start, route) {
  const lines = [];
  let state = plain.stateOf(start);
  try {
    for (const { move, dice } of route) {
      const cast = dice.slice(0, dice.findLastIndex((die) => die !== 1) + 1);
      lines.push(JSON.stringify(cast.length > 0 ? { ...move, dice: cast } : move));
      state = plain.step(start, state, move, [...dice]);
    }
  } catch (cause) {
    return new Error(`${cause.message}, after:\n${lines.join("\n")}`, { cause });
  }
  return new Error(`The walk cannot go on from ${JSON.stringify(state)}, after:\n${lines.join("\n")}`);
}

/** Throws if a move is broken in a state that was reached, or if such a state lies off the charts. */
function inspect(plain, start, { layout, scope, charts }, { reached, sweeps }) {
  for (const { move, broken } of [...charts, { move: { type: "look" }, broken: not(scope) }]) {
    if (!overlap(reached, broken)) continue;
    const { state, dice } = layout.pick(and(reached, broken));
    throw explain(plain, start, [...routeTo(state, layout, sweeps), { move, dice }]);
  }
}

/** Plays each move as Node runs the rules, from some of the states reached, and expects what its chart says. */
function spotCheck(plain, start, { layout, charts }, { reached, samples }) {
  const { oneIn } = chanceFrom(0);
  let checked = 0;
  for (const { move, open, steps } of charts) {
    keepingOnly(() => {
      for (const among of [reached, and(reached, open)].filter((set) => set !== NONE)) {
        for (let nth = 0; nth < samples; nth += 1, checked += 1) {
          const { state, dice, isIn } = layout.pick(among, () => oneIn(2));
          const about = JSON.stringify({ move, dice, state });
          assert.equal(plain.allows(start, state, move), isIn(open), about);
          const next = isIn(open) ? plain.step(start, state, move, [...dice]) : null;
          assert.deepEqual(next, layout.after(steps, state, dice), about);
        }
      }
    });
  }
  return checked;
}

/** Reaches every state of a table, and throws if any move from any of them breaks an invariant. */
export function walk(rules, table, { samples = 10, progress = () => {} } = {}) {
  const { plain } = rules;
  const start = plain.begin(table);
  const map = chart(rules, start, progress);
  let reached;
  for (const soFar of reach(map, start, plain.stateOf(start))) {
    if (soFar.reached === reached) continue;
    ({ reached } = soFar);
    progress(`Reached ${map.layout.count(reached).toLocaleString("en")} states`);
    keepingOnly(() => inspect(plain, start, map, soFar));
  }
  return {
    states: map.layout.count(reached),
    moves: map.charts.filter(({ open }) => overlap(reached, open)).map(({ move }) => move),
    checked: spotCheck(plain, start, map, { reached, samples }),
  };
}
