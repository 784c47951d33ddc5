import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

test("a foe switches by the same rules", () => {
  const table = skirmish().nextTurn().switchOut("beastman", "brute");
  expect(table.order()).toEqual(["farmer", "brute"]);
  expect(table.turn()).toEqual([2, "farmer"]);
});

test("a foe's tap waits for the blow already aimed", () => {
  const table = skirmish().aim("farmer", "beastman").tapOut("beastman");
  expect(table.standing("beastman")).toBe("active");
  expect(table.hit("beastman", 1).standing("beastman")).toBe("tapped");
});

test("the GM's last foe may flee, with no warning", () => {
  const table = skirmish().tapOut("beastman").tapOut("brute");
  expect([table.standing("brute"), table.warnings]).toEqual(["tapped", []]);
});

test("a foe that becomes the last while it waits still flees", () => {
  const table = skirmish().aim("farmer", "beastman").tapOut("beastman").kill("brute");
  expect(table.hit("beastman", 1).standing("beastman")).toBe("tapped");
});
