import { expect, test } from "vitest";
import { rosterOrder } from "../../../src/rules/tact/remembering";
import { melee, skirmish } from "./support/builder";

const sorted = (...all) =>
  all
    .map((each) => ({ remembered: null, assigned: false, ...each }))
    .sort(rosterOrder)
    .map(({ name }) => name);

test("a new roster starts with the assigned character, then goes by name", () => {
  const names = [{ name: "Hand 10" }, { name: "Zed", assigned: true }, { name: "hand 2" }, { name: "Abe" }];
  expect(sorted(...names)).toEqual(["Zed", "Abe", "hand 2", "Hand 10"]);
});

test("a remembered order comes before both", () => {
  const names = [
    { name: "Abe", assigned: true },
    { name: "Bo", remembered: 1 },
    { name: "Cy", remembered: 0 },
  ];
  expect(sorted(...names)).toEqual(["Cy", "Bo", "Abe"]);
});

test("the owner can reorder at any time, which changes who is next but not who is Active", () => {
  const table = melee().nextTurn().reorder("p1", ["smith", "cooper", "farmer"]);
  expect(table.standing("farmer")).toBe("active");
  expect(table.tapOut("farmer").standing("smith")).toBe("active");
  expect(table.roster("p2")).toEqual(["elf", "dwarf"]);
});

test("anyone left out of the new order follows the rest", () => {
  expect(melee().reorder("gm", ["shaman"]).roster("gm")).toEqual(["shaman", "beastman", "brute"]);
});

test("the first in order opens, passing over those at 0 HP", () => {
  expect(skirmish({ actorStates: { farmer: { hp: 0 } } }).order()).toEqual(["cooper", "beastman"]);
});
