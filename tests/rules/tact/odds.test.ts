import { expect, test } from "vitest";
import {
  chanceOfOwedRolls,
  chanceToSurvive,
  chanceToTapOut,
  chanceWithAllHits,
  chanceWithHeldHits,
} from "../../../src/rules/tact/odds";
import { skirmish } from "./support/builder";

const times = (count, table, act) => Array.from({ length: count }).reduce(act, table);
const strike = (count, table) => times(count, table, (each) => each.hit("farmer", 1));

/** The farmer, at Stamina 11, has been asked the question. */
function asked({ held = 0, aimed = 0 }) {
  const table = strike(held, skirmish({ actorStates: { farmer: { score: 11 } } }).hit("farmer", 4));
  return times(aimed, table, (each) => each.threaten("farmer"));
}

/** How many of the d20's faces are like each of these. */
const FACES = [
  [1, 1],
  [11, 10],
  [12, 9],
];

/** The chance of living, found by playing out every run of the dice. */
function playedOut(setUp, dice = []) {
  const table = dice.reduce((each, die) => each.roll("farmer", die), setUp());
  if (table.standing("farmer") === "dead") return 0;
  if (table.owed("farmer") === 0) return 1;
  return FACES.reduce((sum, [die, alike]) => sum + (alike / 20) * playedOut(setUp, [...dice, die]), 0);
}

const shown = (chance, table) => chance(table, table.character("farmer"));

test("at Stamina 11, one hit is survived 55% of the time and three hits 19%", () => {
  expect([1, 3].map((hits) => Math.round(100 * chanceToSurvive(11, hits)))).toEqual([55, 19]);
});

test("a 1 always lives and a 20 always dies, whatever the score", () => {
  expect([chanceToSurvive(0, 1), chanceToSurvive(25, 1)]).toEqual([0.05, expect.closeTo(0.95)]);
});

test.each([0, 1, 2, 3, 4])("with %i hits on hold, Stand and Switch-Out have the odds that are shown", (held) => {
  const odds = shown(chanceWithHeldHits, asked({ held }));
  expect(playedOut(() => asked({ held }).stand("farmer"))).toBeCloseTo(odds, 9);
  expect(playedOut(() => asked({ held }).switchOut("farmer", "cooper"))).toBeCloseTo(odds, 9);
  expect(shown(chanceOfOwedRolls, asked({ held }).stand("farmer"))).toBe(odds);
});

test.each([0, 1, 3].flatMap((held) => [0, 1, 2].map((aimed) => ({ held, aimed }))))(
  "with $held hits on hold and $aimed blows on their way, each choice has the odds that are shown",
  (state) => {
    const after = (choose) => playedOut(() => strike(state.aimed, choose(asked(state))));
    expect(after((table) => table.tapOut("farmer"))).toBeCloseTo(shown(chanceToTapOut, asked(state)), 9);
    expect(after((table) => table.stand("farmer"))).toBeCloseTo(shown(chanceWithAllHits, asked(state)), 9);
    const owing = () => strike(state.aimed, asked(state));
    expect(playedOut(owing)).toBeCloseTo(shown(chanceOfOwedRolls, owing()), 9);
  },
);
