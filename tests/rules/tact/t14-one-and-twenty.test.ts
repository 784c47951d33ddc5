import { expect, test } from "vitest";
import { survivalOdds } from "../../../src/rules/tact/door";
import { atDoor } from "./support/builder";

test("a 1 restores 1 HP", () => {
  const table = atDoor().hit("farmer", 3).roll("farmer", 1);
  expect(table.hp("farmer")).toBe(1);
  expect(table.events[0].result).toBe("rallies");
});

test("a 20 kills whatever the score", () => {
  const table = atDoor({ actorStates: { farmer: { score: 24 } } });
  expect(table.hit("farmer", 1).roll("farmer", 19).standing("farmer")).toBe("active");
  expect(table.hit("farmer", 1).roll("farmer", 20).standing("farmer")).toBe("dead");
});

test.each([
  [2, 4, 3],
  [4, 4, 4],
  [2, null, 3],
  [0, 0, 1],
])("at %i HP of %s when the die is cast, a 1 leaves %i", (hp, maxHp, after) => {
  expect(atDoor().hit("farmer", 1).set("farmer", { hp, maxHp }).roll("farmer", 1).hp("farmer")).toBe(after);
});

test("the odds shown count the 1 and the 20", () => {
  expect([0, 1, 2, 10, 19, 20, 24].map(survivalOdds)).toEqual([5, 5, 10, 50, 95, 95, 95]);
});
