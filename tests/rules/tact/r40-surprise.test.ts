import { expect, test } from "vitest";
import { melee } from "./support/builder";

const turnsOf = (table, count) =>
  Array.from({ length: count }, (_, at) => (at ? table.nextTurn() : table).turn().join(" "));

test("surprised players have no turns in round 1, and all of them in round 2", () => {
  expect(turnsOf(melee({ surprised: "players" }), 4)).toEqual(["1 beastman", "1 brute", "2 farmer", "2 elf"]);
});

test("surprised foes have none, nor do those who replace them", () => {
  const table = melee({ surprised: "foes" }).kill("beastman");
  expect(turnsOf(table, 5)).toEqual(["1 farmer", "1 elf", "2 farmer", "2 elf", "2 shaman"]);
});

test("a surprised player can still tap out, and is not made to stand by a turn that was skipped", () => {
  const table = melee({ surprised: "players", rows: { elf: { initiative: 1 } } }).hit("elf", 4);
  expect(table.tapOut("farmer").standing("cooper")).toBe("active");
  expect([table.nextTurn().nextTurn().turn(), table.asked("elf")]).toEqual([[2, "cooper"], true]);
});

test("chosen during round 1, it ends a surprised turn at once, and Undo gives the turn back", () => {
  const table = melee().send({ type: "surprise", side: "players" });
  expect(table.turn()).toEqual([1, "beastman"]);
  expect(turnsOf(table.undo(), 2)).toEqual(["1 farmer", "1 elf"]);
});

test("undoing a roll that was made as a turn ended does not bring back the surprised turn after it", () => {
  const table = melee({ surprised: "foes" }).nextTurn().hit("elf", 4).stand("elf").hit("elf", 1);
  expect(table.dice(5).nextTurn().turn()).toEqual([2, "farmer"]);
  expect([table.undo().turn(), table.owed("elf")]).toEqual([[2, "farmer"], 1]);
});
