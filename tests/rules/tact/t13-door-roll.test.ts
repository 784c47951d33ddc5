import { expect, test } from "vitest";
import { atDoor } from "./support/builder";

test("further damage at 0 HP calls for a d20", () => {
  const table = atDoor().hit("farmer", 1);
  expect(table.events).toContainEqual({ type: "rollOwed", character: "farmer", score: 10 });
  expect([table.hp("farmer"), table.owed("farmer")]).toEqual([0, 1]);
});

test("at or under Stamina, the character stands at 0 HP and acts normally", () => {
  const table = atDoor().hit("farmer", 1).roll("farmer", 10);
  expect(table.events).toEqual([{ type: "rolled", character: "farmer", score: 10, die: 10, result: "stands" }]);
  expect(table.hp("farmer")).toBe(0);
  expect(table.aim("farmer", "beastman").standing("farmer")).toBe("active");
});

test("over it, they die", () => {
  const table = atDoor().hit("farmer", 1).roll("farmer", 11);
  expect(table.standing("farmer")).toBe("dead");
  expect(table.body("farmer").dead).toBe(true);
});
