import { expect, test } from "vitest";
import { strikeOf } from "../../../src/rules/forecast/attack";
import { seededDice } from "../../../src/rules/forecast/dice";
import { parseFormula } from "../../../src/rules/forecast/formula";
import { chancesOf, meanOf } from "./support";

test.each([
  ["1d6", 3.5],
  ["d8 + 2", 6.5],
  ["+2D4-1", 4],
  ["1d6+-1", 2.5],
  ["-d4", -2.5],
  ["10 - 2 - 3", 5],
  ["(1d8)*2+1[subdual]", 10],
  ["1d6[fire] + 1d4[cold]", 6],
  ["ceil(1d6/2)", 2],
  ["max(1d4 - 2, 1)", 1.25],
  ["2d20kh", 13.825],
  ["2d20kl1", 7.175],
  ["4d6dl", 15869 / 1296],
  ["1d6min3", 4],
  ["1d6max3", 2.5],
  ["2d6r<=2", 25 / 3],
  ["1d6r<2", 47 / 12],
  ["1d6r1", 47 / 12],
  ["1d20 + 0.14", 10.64],
])("%s has the mean %d", (formula, mean) => expect(meanOf(parseFormula(formula))).toBeCloseTo(mean, 9));

test.each([
  ...["", "banana", "1d6 plus poison", "1d6+", "1d0", "(1d6", "1d6)", "1 2", "1d6x", "1d6+@ab", "1/0"],
  ...["constructor(1)", "floor(1, 2)", "201d6", "1d1000001"],
])("%j is refused by name", (formula) => expect(() => parseFormula(formula)).toThrow(`"${formula}"`));

test("a very long formula is refused without being read", () => {
  expect(() => parseFormula("(".repeat(1e6))).toThrow(RangeError);
});

const blows = (attack, ac) => chancesOf((dice) => strikeOf(attack)(dice, { id: "", hp: 1, ac }, 1));

test("an attack hits on AC or more, always on a 20 and never on a 1, for at least 1", () => {
  const hitChance = (attack, ac) => blows({ attack, damage: "1d4-9" }, ac).get(1);
  expect(hitChance(2, 12)).toBeCloseTo(11 / 20);
  expect(hitChance(0, 99)).toBeCloseTo(1 / 20);
  expect(hitChance(99, 1)).toBeCloseTo(19 / 20);
});

test("a deed die is rolled once, for both the attack and the damage", () => {
  // On a d16 against AC 17, a deed of n hits on n faces.
  const chances = blows({ attack: 0, damage: 10, deed: "d3", die: 16 }, 17);
  expect([11, 12, 13].map((damage) => Math.round(48 * chances.get(damage)))).toEqual([1, 2, 3]);
});

test("seeded dice repeat, differ by seed, and are fair", () => {
  const rolls = (seed, count) => Array.from({ length: count }, seededDice(seed).bind(null, 20));
  expect(rolls(1, 20)).toEqual(rolls(1, 20));
  expect(rolls(1, 20)).not.toEqual(rolls(2, 20));
  const pairs = new Array(400).fill(0);
  const faces = rolls("fair", 80_000);
  for (let index = 0; index < faces.length; index += 2) pairs[20 * (faces[index] - 1) + faces[index + 1] - 1] += 1;
  // Chi-squared, with 399 degrees of freedom: fair dice pass 500 about once in 2,000 seeds.
  expect(pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(500);
});
