import { expect, test } from "vitest";
import { odds, readRoll } from "../../../src/rules/tactics";
import { harmOf } from "../../../src/rules/tactics/harm";
import { harm, inEnglish, power, sample } from "./table";

const roll = readRoll([1, 3, 6]);
const dealt = (effects, target = {}, boost = 0) => harmOf(power([{ effects }]), roll, target, boost).harm;

test("Resist steps down, Vulnerable steps up, and the two cancel", () => {
  expect(dealt([harm("mid")], { resists: true })).toBe(1);
  expect(dealt([harm("mid")], { vulnerable: true })).toBe(6);
  expect(dealt([harm("high")], { resists: true, vulnerable: true })).toBe(6);
});

test("steps are netted before they stop at Low and High", () => {
  expect(dealt([harm("high"), { type: "step", steps: 2 }], { resists: true })).toBe(6);
  expect(dealt([harm("low")], { vulnerable: true }, 1)).toBe(6);
  expect(dealt([harm("low")], { resists: true })).toBe(1);
});

test("flat Harm does not step", () => expect(dealt([harm(2)], { vulnerable: true }, 1)).toBe(2));

test("halves round up", () => expect(dealt([harm("mid"), { type: "halve" }])).toBe(2));

test("Invulnerable divides by 5 after doubling", () => {
  expect(dealt([harm("mid"), { type: "double" }], { invulnerable: true })).toBe(1);
});

test("a threshold replaces the base Harm, and the greatest met counts in any order", () => {
  const base = { effects: [harm("mid")] };
  expect(harmOf(power([base, { max: 10, effects: [harm("low")] }]), roll, {}).harm).toBe(1);
  const lines = [{ min: 10, effects: [harm("high")] }, { min: 5, effects: [harm("low")] }, base];
  expect(harmOf(power(lines), roll, {}).harm).toBe(6);
});

test("a target Immune to Critical effects ignores only those lines", () => {
  const vicious = power([{ effects: [harm("mid")] }, { min: 9, critical: true, effects: [{ type: "double" }] }]);
  expect(harmOf(vicious, roll, {}).harm).toBe(6);
  const spared = harmOf(vicious, roll, { immuneToCritical: true });
  expect([spared.harm, inEnglish(spared.reasons[0])]).toEqual([3, "Immune to Critical effects"]);
});

test("the reasons retell the sum in order", () => {
  const target = { staggered: true, resists: true, invulnerable: true };
  const result = harmOf(sample("deathblow"), readRoll([3, 5, 6]), target);
  expect(result.harm).toBe(2);
  expect(result.reasons.map(inEnglish)).toEqual([
    "Target is Staggered",
    "High Die: 6",
    "Resist: steps down",
    "Stepped to Mid Die: 5",
    "Doubled",
    "Invulnerable: divided by 5",
  ]);
});

const reasons = (lines, target = {}, boost = 0) => harmOf(power(lines), roll, target, boost).reasons.map(inEnglish);

test.each([
  [[harm(2)], {}, 0, ["Flat 2"]],
  [[harm("mid")], {}, 0, ["Mid Die: 3"]],
  [[harm("low")], {}, 2, ["Low Die: 1", "Steps up by 2", "Stepped to High Die: 6"]],
  [[harm("mid")], { vulnerable: true }, -1, ["Mid Die: 3", "Steps down by 1", "Vulnerable: steps up"]],
])(
  "the reasons for %j against %j, boosted by %i, name nothing that did not happen",
  (effects, target, boost, expected) => {
    expect(reasons([{ effects }], target, boost)).toEqual(expected);
  },
);

test("Immunity is named only when a Critical line was met, and a power with no Harm deals none", () => {
  const lines = [{ effects: [] }, { min: 18, critical: true, effects: [harm(9)] }];
  expect(harmOf(power(lines), roll, { immuneToCritical: true })).toEqual({ harm: 0, reasons: [] });
});

test("Harm on a condition replaces the base even when it is less, and the greatest of several counts", () => {
  const lines = [{ effects: [harm("high")] }, { when: "staggered", effects: [harm(2), harm(4), harm("mid")] }];
  expect(harmOf(power(lines), roll, { staggered: true }).harm).toBe(4);
});

test.each([
  [["low", "mid", "high"], "High Die: 4"],
  [["low", "mid"], "Mid Die: 4"],
  [[4, "mid"], "Mid Die: 4"],
])("of %j showing the same, the higher die is chosen", (amounts, reason) => {
  const { reasons } = harmOf(power([{ effects: amounts.map(harm) }]), readRoll([4, 4, 4]), {});
  expect(inEnglish(reasons[0])).toBe(reason);
});

test("odds list each amount once, lowest first", () => {
  const lines = [{ effects: [harm(12)] }, { min: 11, effects: [harm(3)] }];
  expect(odds(power(lines)).harm).toEqual([
    { amount: 3, chance: 0.5 },
    { amount: 12, chance: 0.5 },
  ]);
});
