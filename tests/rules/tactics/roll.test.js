import { expect, test } from "vitest";
import { odds, readRoll } from "../../../src/rules/tactics";
import { harm, power, sample } from "./table";

const plain = (die) => power([{ effects: [harm(die)] }]);
const means = (options) => ["low", "mid", "high"].map((die) => odds(plain(die), options).meanHarm);

test("dice 4, 1, 6 are Total 11, Low 1, Mid 4 and High 6", () => {
  expect(readRoll([4, 1, 6])).toMatchObject({ total: 11, low: 1, mid: 4, high: 6 });
});

test("Advantage keeps the best three and Disadvantage the worst", () => {
  expect(readRoll([4, 1, 6, 2, 5], 2)).toMatchObject({ kept: [4, 5, 6], dropped: [1, 2] });
  expect(readRoll([4, 1, 6, 2, 5], -2)).toMatchObject({ kept: [1, 2, 4], dropped: [5, 6] });
});

test("Escalation adds to the Total and never to a die", () => {
  expect(readRoll([4, 1, 6], 0, 3)).toMatchObject({ total: 14, low: 1, mid: 4, high: 6 });
  expect(means({ escalation: 6 })).toEqual(means());
  expect(odds(sample("shield-bash"), { escalation: 2 }).lines[2]).toBe(160 / 216);
});

test("a plain roll reaches 9+, 11+ and 13+ in 160, 108 and 56 of 216", () => {
  const lines = [{ min: 9 }, { min: 11 }, { min: 13 }, { max: 8 }, { min: 9, max: 12 }];
  const { lines: chances } = odds(power(lines.map((line) => ({ ...line, effects: [] }))));
  expect(chances).toEqual([160, 108, 56, 56, 104].map((ways) => ways / 216));
});

test("the mean Low, Mid and High are exact, plain and with 1 Advantage", () => {
  expect(means().map((mean) => mean.toFixed(2))).toEqual(["2.04", "3.50", "4.96"]);
  expect(means({ advantage: 1 })).toEqual([1253 / 432, 1771 / 432, 6797 / 1296]);
});

test("Advantage stops at 3", () => {
  expect(means({ advantage: 9 })).toEqual(means({ advantage: 3 }));
  expect(means({ advantage: 3 })).not.toEqual(means({ advantage: 2 }));
});

test.each([
  ["shield-bash", {}, "2.958"],
  ["shield-bash", { resists: true }, "2.042"],
  ["shield-bash", { vulnerable: true }, "4.042"],
  ["shield-bash", { invulnerable: true }, "0.259"],
  ["deathblow", {}, "4.815"],
  ["deathblow", { staggered: true }, "6.468"],
])("%s against %j has a mean Harm of %s", (id, target, mean) => {
  expect(odds(sample(id), { target }).meanHarm.toFixed(3)).toBe(mean);
});

test.each([
  ["low", "6.29"],
  ["mid", "3.86"],
  ["high", "2.88"],
])("with %s Harm, 12 Health lasts %s hits", (die, expected) => {
  const { harm: spread } = odds(plain(die));
  const hits = (health) =>
    health <= 0 ? 0 : spread.reduce((sum, { amount, chance }) => sum + chance * hits(health - amount), 1);
  expect(hits(12).toFixed(2)).toBe(expected);
});
