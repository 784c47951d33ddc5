import assert from "node:assert/strict";
import { Layout } from "../../../symbolic/layout.js";
import { and, anyOf, keepingOnly, NONE, not, overlap } from "../../../symbolic/sets.js";
import { casesOf, whereIs, whereSame, whereTrue } from "../../../symbolic/values.js";

/** A move that used them all would go on asking, and so fail. */
const DICE = 10;

/** The fields of the state that `step` returned, and where it returned one. */
function outcomeOf({ value, thrown }) {
  const [[next, where] = [null, NONE], ...others] = [...casesOf(value)].filter(([each]) => each);
  assert.equal(others.length, 0, "A step must build its state in one place");
  return { next, where: and(where, not(thrown)) };
}

/** The plausible states that a look leaves as they are. */
function statesAtRest({ run, start, layout }) {
  const all = layout.everyState();
  const plausible = and(all, whereTrue(run("isPlausible", [start, layout.anyState(all)]).value));
  const state = layout.anyState(plausible);
  const { next, where } = outcomeOf(run("step", [start, state, { type: "look" }, layout.anyDice()]));
  return and(
    and(plausible, where),
    layout.everyField(({ name }) => whereSame(next.get(name), state[name])),
  );
}

function chartMove({ run, start, layout, scope, state }, move) {
  const asked = run("allows", [start, state, move]);
  const open = whereTrue(asked.value);
  if (open === NONE) return [NONE, NONE, and(scope, asked.thrown)];
  const result = run("step", [start, state, move, layout.anyDice()], open);
  const { next, where } = outcomeOf(result);
  const from = and(scope, and(open, where));
  const changeOf = (field) =>
    overlap(from, not(whereSame(next.get(field.name), state[field.name])))
      ? layout.becoming(field, next.get(field.name))
      : layout.staying(field);
  const fits = ({ name, values }) => anyOf(values.map((each) => whereIs(next.get(name), each)));
  const unfit = next ? and(from, not(layout.everyField(fits))) : NONE;
  const steps = next ? and(from, layout.everyField(changeOf)) : NONE;
  return [and(scope, open), steps, and(scope, anyOf([asked.thrown, result.thrown, unfit]))];
}

/**
 * Runs the rules once for each move, on every state in `scope` and every fall of the dice. A move's chart has the
 * states where it is `open`, the `steps` that it makes from state to state with each fall, where it `leads` with any,
 * and where it is `broken`.
 */
export function chart({ plain, run }, start, progress) {
  const layout = new Layout(Array(DICE).fill(plain.FACES), plain.fieldsOf(start));
  const [scope] = keepingOnly(() => [statesAtRest({ run, start, layout })]);
  const setting = { run, start, layout, scope, state: layout.anyState(scope) };
  const charts = [...plain.everyMove(start)].map((move, index, { length }) => {
    if (index % 25 === 0) progress(`Charted ${index} of ${length} moves`);
    const [open, steps, broken] = keepingOnly(() => chartMove(setting, move));
    const [leads] = keepingOnly(() => [layout.whateverTheDice(steps)]);
    return { move, open, steps, leads, broken };
  });
  return { layout, scope, charts };
}
