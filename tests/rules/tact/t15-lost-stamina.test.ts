import { describe, expect, test } from "vitest";
import { afterScoreLoss } from "../../../src/rules/tact/score-loss";
import { atDoor } from "./support/builder";

test("whoever made the roll, once or many times, owes one point", () => {
  const table = atDoor().hit("farmer", 1).roll("farmer", 5).hit("farmer", 1).roll("farmer", 1);
  expect(table.body("farmer").score).toBe(10);
  expect(table.end().farmer.losesScore).toBe(true);
});

test("reaching 0 HP costs nothing without a roll", () => {
  expect(atDoor().end().farmer.losesScore).toBe(false);
});

test("the dead are not charged (R23)", () => {
  expect(atDoor().hit("farmer", 1).roll("farmer", 5).kill("farmer").end().farmer.losesScore).toBe(false);
});

describe("the lost point (R23)", () => {
  const floors = { score: 1, maxScore: 3, maxHp: 1 };
  const sheet = (score, maxScore, hp, maxHp) => ({ score, maxScore, hp, maxHp });

  test.each([
    ["lowers the score and its maximum", sheet(9, 12, 5, 8), 0, sheet(8, 11, 5, 8)],
    ["stops at the system's floor", sheet(1, 3, 5, 8), 0, sheet(1, 3, 5, 8)],
    ["raises nothing that is under the floor", sheet(0, 2, 0, 8), -1, sheet(0, 2, 0, 7)],
    ["takes HP with a lower modifier", sheet(9, 9, 5, 8), -2, sheet(8, 8, 3, 6)],
    ["never takes a survivor to 0 HP", sheet(9, 9, 2, 2), -3, sheet(8, 8, 1, 1)],
  ])("%s", (_, before, hpChange, after) => {
    expect(afterScoreLoss(before, floors, hpChange)).toEqual(after);
  });
});
