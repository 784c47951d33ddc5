import { expect, test } from "vitest";
import { hasDoor } from "../../../src/rules/tact/standing";
import { atDoor, melee, skirmish } from "./support/builder";

test("the GM can lend a character to a player who has run out", () => {
  const table = melee().kill("dwarf").kill("elf").seat("smith", "p2");
  expect(table.order()).toEqual(["farmer", "smith", "beastman", "brute"]);
  expect(table.by("p2").aim("smith", "brute").news()).toEqual(["threatened brute"]);
});

test("a charmed character joins the end of the GM's roster, and is replaced where they stand", () => {
  const table = skirmish().seat("farmer", "gm");
  expect(table.roster("gm")).toEqual(["beastman", "brute", "farmer"]);
  expect(table.order()).toEqual(["cooper", "beastman"]);
  expect(table.steps).toEqual([]);
});

test("a charmed character keeps the Door", () => {
  expect(atDoor().seat("farmer", "gm").standing("farmer")).toBe("passive");
});

test("a move to the GM's seat gives the Door to nobody new", () => {
  const doorOf = (table, id) => hasDoor(table, table.character(id));
  expect(doorOf(skirmish({ unassigned: ["mule"] }).seat("mule", "gm"), "mule")).toBe(false);
  expect(doorOf(skirmish({ options: { door: "nobody" } }).seat("smith", "gm"), "smith")).toBe(false);
});

test("a loan leaves the Door to the world's setting", () => {
  expect(melee().seat("smith", "p2").character("smith").door).toBe(null);
});

test("a move to the seat that they already have changes nothing", () => {
  expect(skirmish().seat("farmer", "p1").fight).toEqual(skirmish().fight);
});
