import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

test("the game's own initiative sets the order", () => {
  const table = skirmish({ rows: { farmer: { initiative: 3 }, beastman: { initiative: 17 } } });
  expect(table.order()).toEqual(["beastman", "farmer"]);
});

test("only an Active character can be targeted", () => {
  const table = skirmish();
  expect(() => table.aim("farmer", "beastman", "brute")).toThrow("targetNotActive");
  expect(table.aim("farmer", "beastman").news()).toEqual(["threatened beastman"]);
});

test("the dead may be the target of a rite", () => {
  expect(skirmish().kill("cooper").aim("farmer", "cooper").news()).toEqual([]);
});

test("a target outside the fight is no concern of ours", () => {
  expect(skirmish().aim("farmer", "door").news()).toEqual([]);
});

test("damage comes off HP as usual", () => {
  const table = skirmish().hit("farmer", 3);
  expect(table.hp("farmer")).toBe(1);
  expect(table.events).toEqual([{ type: "hit", character: "farmer", amount: 3 }]);
});
