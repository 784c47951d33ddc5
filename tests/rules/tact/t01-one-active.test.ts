import { expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

test("each player has one Active character, and the GM has one for each player", () => {
  const table = melee();
  expect(table.order()).toEqual(["farmer", "elf", "beastman", "brute"]);
  expect(["cooper", "smith", "dwarf", "shaman"].map(table.standing)).toEqual(Array(4).fill("passive"));
});

test("the opening is one piece of news, and changes nobody", () => {
  const table = melee();
  expect(table.news()).toEqual(["began"]);
  expect(table.steps).toEqual([]);
});

test("a Passive character takes no part", () => {
  expect(() => skirmish().aim("cooper", "beastman")).toThrow("attackerNotActive");
});
