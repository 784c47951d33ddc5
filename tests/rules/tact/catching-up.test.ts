import { expect, test } from "vitest";
import { needsSyncBefore } from "../../../src/rules/tact/play";
import { isAtDoor, isHiddenFoe } from "../../../src/rules/tact/standing";
import { atDoor, melee, skirmish } from "./support/builder";
import { nextTurn } from "./support/world";

/** In each of these the world changes, and a move or a question arrives before the fight has looked. */

test.each([
  ["tap out", (table) => table.tapOut("cooper"), "tappedOut cooper"],
  ["be hit", (table) => table.hit("cooper", 1), "hit cooper"],
])("the replacement for someone who has just died can %s at once", (_, move, news) => {
  const table = skirmish();
  table.body("farmer").dead = true;
  expect(move(table).news().slice(0, 3)).toEqual(["died farmer", "steppedIn cooper", news]);
});

test("a blow that is already on the sheet is told before the death that it caused", () => {
  const table = skirmish();
  table.body("beastman").hp = 0;
  expect(table.hit("beastman", 4, { from: 4 }).news()).toEqual(["hit beastman", "died beastman", "steppedIn brute"]);
});

test("a roll owed from the turn that has just ended is made before a Tap-Out is judged", () => {
  const table = atDoor().hit("farmer", 1);
  nextTurn(table.snapshot);
  expect(table.dice(5).tapOut("farmer").standing("farmer")).toBe("tapped");
});

test("someone who dies as the turn ends is not rolled for", () => {
  const table = atDoor().hit("farmer", 1);
  table.body("farmer").dead = true;
  expect(table.nextTurn().news()).toEqual(["died farmer", "steppedIn cooper"]);
});

test("a held hit that takes back a healing reopens the question, whichever move brings it to light", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 2);
  table.body("farmer").hp = 2;
  table.body("beastman").hp = 3;
  table.hit("beastman", 1, { from: 4 });
  expect([table.hp("farmer"), table.asked("farmer")]).toEqual([0, true]);
});

test("a turn that has only just begun is unspent", () => {
  const table = melee().miss("farmer", "beastman");
  nextTurn(table.snapshot);
  expect(table.check({ type: "switchOut", character: "elf", replacement: "dwarf" }).ok).toBe(true);
});

test("so is the same slot's turn in a round that has only just begun", () => {
  const table = melee().miss("farmer", "beastman");
  table.snapshot.round += 1;
  expect(table.check({ type: "switchOut", character: "farmer", replacement: "cooper" }).ok).toBe(true);
});

test("someone whose HP has just gone below 0 is at the Door", () => {
  const table = skirmish();
  table.body("farmer").hp = -2;
  expect(isAtDoor(table, table.character("farmer"))).toBe(true);
});

test("a foe whose token has just been deleted cannot be hurt, and is not shown to players", () => {
  const table = skirmish();
  table.snapshot.actorStates.delete("beastman");
  expect(table.check({ type: "hit", character: "beastman", amount: 1 })).toEqual({ ok: false, reason: "noHp" });
  expect(isHiddenFoe(table, table.character("beastman"))).toBe(true);
});

test("a death or a roll that is due needs a sync of its own, and a plain change of turn does not", () => {
  const [death, roll, turn] = [skirmish(), atDoor().hit("farmer", 1), skirmish()];
  death.body("farmer").dead = true;
  for (const { snapshot } of [roll, turn]) nextTurn(snapshot);
  expect([death, roll, turn].map((table) => needsSyncBefore(table, []))).toEqual([true, true, false]);
});

test("a death needs no sync of its own if one of the waiting hits explains it", () => {
  const table = skirmish();
  table.body("beastman").hp = 0;
  const typed = (from, amount) => ({ type: "hit", character: "beastman", from, amount });
  expect([[], [typed(4, 1), typed(3, 3)]].map((waiting) => needsSyncBefore(table, waiting))).toEqual([true, false]);
});
