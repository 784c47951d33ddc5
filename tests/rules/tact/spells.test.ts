import { expect, test } from "vitest";
import { melee } from "./support/builder";

test.each([
  ["farmer", ["elf"], "tapped"],
  ["farmer", ["farmer", "elf"], "tapped"],
  ["farmer", ["beastman", "elf"], "active"],
  ["beastman", ["elf"], "active"],
])("R13: after a spell by %s on %j, the elf who taps out is %s", (caster, targets, standing) => {
  expect(
    melee()
      .cast(caster, ...targets)
      .tapOut("elf")
      .standing("elf"),
  ).toBe(standing);
});

test("R13: a foe's spell on a foe helps too, but a weapon aimed at an ally does not", () => {
  expect(melee().cast("beastman", "brute").character("brute").threats).toBe(0);
  expect(melee().aim("farmer", "elf").character("elf").threats).toBe(1);
});

test("R20: a blessing does not let damage through to someone who is still deciding", () => {
  expect(melee().hit("elf", 99).cast("farmer", "elf").hit("elf", 1).news()).toEqual(["hitHeld elf"]);
});

test("R8, R9: a blessing ends its target's free pick, and spends the caster's turn", () => {
  const table = melee().tapOut("farmer").cast("elf", "cooper");
  expect(() => table.repick("cooper", "smith")).toThrow("noFreePick");
  expect(() => melee().cast("farmer", "elf").switchOut("farmer", "cooper")).toThrow("alreadyActed");
});

test("R9: a counterspell spends the caster's turn in that round, and no other", () => {
  const table = melee().cast("elf", "beastman").nextTurn();
  expect(table.turn()).toEqual([1, "elf"]);
  expect(() => table.switchOut("elf", "dwarf")).toThrow("alreadyActed");
  expect(table.nextRound().nextTurn().switchOut("elf", "dwarf").standing("elf")).toBe("passive");
});

test("R9: a free attack out of turn spends nothing", () => {
  expect(melee().aim("elf", "beastman").nextTurn().switchOut("elf", "dwarf").standing("elf")).toBe("passive");
});

test("R9: a turn spent on a counterspell is not handed to a replacement, and Undo gives it back", () => {
  const countered = () => melee().cast("elf", "beastman").tapOut("elf");
  expect(countered().nextTurn().turn()).toEqual([1, "beastman"]);
  expect(countered().nextRound().nextTurn().turn()).toEqual([2, "dwarf"]);
  expect(countered().undo().nextTurn().turn()).toEqual([1, "elf"]);
});
