import { expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

test("the next Passive in order steps in, those at 0 HP last", () => {
  const table = skirmish({ actorStates: { cooper: { hp: 0 } } });
  expect(table.kill("farmer").standing("smith")).toBe("active");
  expect(table.kill("smith").standing("cooper")).toBe("active");
});

test("the owner may pick another, free, as often as they like", () => {
  const table = skirmish().tapOut("farmer").repick("cooper", "smith");
  expect(table.standing("cooper")).toBe("passive");
  expect(table.turn()).toEqual([1, "smith"]);
  expect(table.repick("smith", "cooper").turn()).toEqual([1, "cooper"]);
});

test.each([
  ["attacks", (table) => table.miss("cooper", "beastman")],
  ["ends their turn", (table) => table.nextTurn()],
  ["is aimed at", (table) => table.aim("beastman", "cooper")],
  ["is missed", (table) => table.miss("beastman", "cooper")],
  ["is hit", (table) => table.hit("cooper", 1)],
  ["has a hit held", (table) => table.set("cooper", { hp: 0 }).hit("cooper", 1)],
])("the free pick is gone once the newcomer %s", (_, happen) => {
  expect(() => happen(skirmish().tapOut("farmer")).repick("cooper", "smith")).toThrow("noFreePick");
});

test("it outlasts other people's turns", () => {
  const table = melee().nextTurn().tapOut("farmer").nextTurn();
  expect(table.repick("cooper", "smith").standing("smith")).toBe("active");
});

test("an opener, or someone who was chosen, comes with no free pick", () => {
  expect(() => skirmish().repick("farmer", "smith")).toThrow("noFreePick");
  expect(() => skirmish().switchOut("farmer", "cooper").repick("cooper", "smith")).toThrow("noFreePick");
  expect(() => skirmish().tapOut("farmer").tapOut("cooper", "smith").join("dog", "p1").repick("smith", "dog")).toThrow(
    "noFreePick",
  );
});

test("and the end of a turn that the one who left had spent", () => {
  const table = skirmish().miss("farmer", "beastman").tapOut("farmer");
  expect(table.repick("cooper", "smith").turn()).toEqual([1, "beastman"]);
});
