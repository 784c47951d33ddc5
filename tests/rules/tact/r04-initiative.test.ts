import { describe, expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

test("a replacement inherits the slot's initiative", () => {
  const table = skirmish({
    rows: { farmer: { initiative: 2 }, cooper: { initiative: 20 }, beastman: { initiative: 9 } },
  });
  expect(table.tapOut("farmer").order()).toEqual(["beastman", "cooper"]);
  expect(table.slot("cooper").initiative).toBe(2);
});

test("only an opener who has not rolled is asked to", () => {
  const unrolled = { initiative: null };
  const table = skirmish({ rows: { farmer: unrolled, cooper: unrolled, smith: unrolled } });
  expect(table.steps).toEqual([{ kind: "initiative", slot: table.slot("farmer").id }]);
});

test("if the opener has not rolled, the slot takes the first roll already made on that roster", () => {
  const rows = { farmer: { initiative: null }, cooper: { initiative: 7 }, smith: { initiative: 19 } };
  expect(skirmish({ rows }).slot("farmer").initiative).toBe(7);
});

test("one foe's roll serves one slot", () => {
  const rows = { beastman: { initiative: null }, brute: { initiative: null }, shaman: { initiative: 12 } };
  const table = melee({ rows });
  expect([table.slot("beastman").initiative, table.slot("brute").initiative]).toEqual([12, 0]);
});

test("a slot that has had its turn gets no other, whoever is tapped or killed", () => {
  const table = melee().nextTurn().tapOut("farmer").kill("cooper");
  expect(table.turn()).toEqual([1, "elf"]);
  expect(table.nextTurn().nextTurn().nextTurn().turn()).toEqual([2, "smith"]);
});

test("a slot that empties on its own turn passes the turn on", () => {
  expect(melee().kill("dwarf").nextTurn().kill("elf").turn()).toEqual([1, "beastman"]);
});

describe.each(["nextRound", "firstRow", "previousRow"])("where a deleted last row sends the tracker to %s", (way) => {
  const lastTurn = (foes) => melee({ foes }).nextTurn().nextTurn().nextTurn();

  test("an unspent turn goes to the newcomer", () => {
    expect(lastTurn(["beastman", "brute", "shaman"]).deleteToken("brute", way).turn()).toEqual([1, "shaman"]);
  });

  test("a spent turn ends the round", () => {
    const table = lastTurn(["beastman", "brute", "shaman"]).miss("brute", "elf");
    expect(table.deleteToken("brute", way).turn()).toEqual([2, "farmer"]);
  });

  test("with no newcomer, the round ends", () => {
    expect(lastTurn(["beastman", "brute"]).deleteToken("brute", way).turn()).toEqual([2, "farmer"]);
  });
});

test("a turn is ended once, even if it was both spent and left with nobody to take it", () => {
  const { steps } = melee().kill("cooper").kill("smith").miss("farmer", "beastman").kill("farmer");
  expect(steps.filter(({ kind }) => kind === "endTurn")).toHaveLength(1);
});

test("a switch costs the turn even while a latecomer is rolling initiative", () => {
  const table = skirmish().add("elf", "p2", {}, { initiative: null });
  expect(table.switchOut("farmer", "cooper").turn()).toEqual([1, "beastman"]);
});
