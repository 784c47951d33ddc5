import { expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

test("a latecomer joins the end of their roster", () => {
  const table = skirmish().join("dog", "p1");
  expect(table.roster("p1")).toEqual(["farmer", "cooper", "smith", "dog"]);
  expect(table.news()).toEqual(["joined dog"]);
});

test("a token that is in the tracker twice joins once", () => {
  const table = skirmish().add("dog", "p1").add("dog", "p1", {}, { id: "second row" }).look();
  expect(table.roster("p1")).toEqual(["farmer", "cooper", "smith", "dog"]);
});

test("adding someone who is already in the fight changes nothing", () => {
  expect(skirmish().join("cooper", "p1").news()).toEqual([]);
});

test("a slot opened mid-fight rolls initiative, and first acts next round", () => {
  const table = skirmish().join("elf", "p2", {}, { initiative: null });
  expect(table.steps.map(({ kind }) => kind)).toEqual(["initiative", "initiative"]);
  expect(table.events).toContainEqual({ type: "steppedIn", character: "elf", replaces: null });
  expect(table.nextTurn().nextTurn().turn()).toEqual([2, "farmer"]);
  expect(table.nextTurn().nextTurn().turn()).toEqual([2, "elf"]);
});

test("a reopened slot keeps its initiative, and a turn that it has not had", () => {
  const table = melee().setInitiative("elf", 99).kill("dwarf").kill("elf").join("dog", "p2", {}, { initiative: 1 });
  expect(table.slot("dog").initiative).toBe(99);
  expect(table.nextTurn().turn()).toEqual([1, "dog"]);
});

test("a reopened slot that has had its turn waits for the next round, wherever it now falls", () => {
  const table = melee().kill("dwarf").nextTurn().kill("elf").join("dog", "p2").setInitiative("dog", -1);
  expect(table.nextTurn().nextTurn().turn()).toEqual([2, "farmer"]);
  expect(table.nextTurn().nextTurn().nextTurn().turn()).toEqual([2, "dog"]);
});

test("a latecomer who is removed at once stays out", () => {
  expect(skirmish().add("dog", "p1").gm("remove", "dog").standing("dog")).toBe(null);
});

test("a latecomer keeps the initiative they rolled, though someone else leaves as they arrive", () => {
  const table = skirmish().add("elf", "p2", {}, { initiative: 7 }).deleteToken("smith");
  expect(table.slot("elf").initiative).toBe(7);
});

test("a new player opens a slot of their own, and leaves another seat's empty one alone", () => {
  const table = melee().kill("dwarf").kill("elf").join("dog", "p3", {}, { initiative: 7 });
  expect(table.slot("dog")).toMatchObject({ seat: "p3", initiative: 7 });
});

test("a slot opened for someone with no row gets an id that the tracker accepts", () => {
  expect(melee().foeSlots(1).slot("shaman").id).toMatch(/^[a-zA-Z0-9]{16}$/);
});

test("undoing a roll that was made as a turn ended does not give a latecomer the turn that it skipped", () => {
  const table = melee().nextTurn().join("halfling", "p3", {}, { initiative: 96.5 });
  expect(table.hit("elf", 4).stand("elf").hit("elf", 1).dice(5).nextTurn().turn()).toEqual([1, "beastman"]);
  expect([table.undo().turn(), table.owed("elf")]).toEqual([[1, "beastman"], 1]);
});
