import { and, image, keepingOnly, or, overlap } from "../../../symbolic/sets.js";

/** Makes each move in turn from all that is reached so far. Gives what was reached before each, and after the last. */
function sweep({ charts, from }) {
  const stages = [from];
  for (const { leads } of charts) stages.push(or(stages.at(-1), image(stages.at(-1), leads)));
  return stages;
}

/** Each seat's own moves, then those that cross the table. */
function bySeat(charts, { fight: { characters } }) {
  const seats = [...new Set(characters.map(({ seat }) => seat))];
  function groupOf({ seat, character, targets = [] }) {
    const named = characters.filter(({ id }) => id === character || targets.includes(id));
    const touched = new Set(seat ? [seat] : named.map((each) => each.seat));
    return touched.size === 1 ? [...touched][0] : null;
  }
  return [...seats, null].map((seat) => charts.filter(({ move }) => groupOf(move) === seat));
}

/**
 * Yields all that is `reached` so far, and the `sweeps` that led there, until no move leads anywhere new. It exhausts
 * one seat's moves before the next's: with every seat half explored at once, the sets outgrow memory.
 */
export function* reach({ layout, charts }, start, first) {
  const groups = bySeat(charts, start);
  const sweeps = [];
  let reached = layout.just(first);
  for (let turn = 0, exhausted = 0; exhausted < groups.length; turn += 1, exhausted += 1) {
    for (;;) {
      const next = { charts: groups[turn % groups.length], from: reached };
      [reached] = keepingOnly(() => sweep(next).slice(-1));
      if (reached === next.from) break;
      sweeps.push(next);
      exhausted = 0;
    }
    yield { reached, sweeps };
  }
}

/** The moves and dice that lead from the start to `state`, found backwards. */
export function routeTo(state, layout, sweeps) {
  const route = [];
  for (const each of sweeps.toReversed()) {
    keepingOnly(() => {
      const stages = sweep(each);
      for (const [index, { move, steps }] of [...each.charts.entries()].reverse()) {
        if (overlap(stages[index], layout.just(state))) continue;
        const earlier = layout.pick(and(and(steps, layout.leadingTo(state)), stages[index]));
        route.unshift({ move, dice: earlier.dice });
        state = earlier.state;
      }
    });
  }
  return route;
}
