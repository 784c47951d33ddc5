import { expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

test.each([
  ["killed", { dead: true }, "dead", "died"],
  ["incapacitated", { helpless: true }, "incapacitated", "incapacitated"],
])("a character who is %s is replaced at once from the same roster", (_, change, standing, type) => {
  const table = melee().set("farmer", change);
  expect(table.standing("farmer")).toBe(standing);
  expect(table.events).toEqual([
    { type, character: "farmer" },
    { type: "steppedIn", character: "cooper", replaces: "farmer" },
  ]);
});

test("a character whom the GM removes is replaced at once", () => {
  const table = skirmish().gm("remove", "farmer");
  expect(table.standing("farmer")).toBe(null);
  expect(table.news()).toEqual(["removed farmer", "steppedIn cooper"]);
});

test("a fallen foe is replaced too", () => {
  expect(skirmish().hit("beastman", 4).order()).toEqual(["farmer", "brute"]);
});

test("a player who has run out gets nobody from another roster", () => {
  expect(melee().kill("dwarf").kill("elf").order()).toEqual(["farmer", "beastman", "brute"]);
});
