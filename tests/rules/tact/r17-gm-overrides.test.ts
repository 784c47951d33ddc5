import { expect, test } from "vitest";
import { lastStand, melee, skirmish } from "./support/builder";

test("the GM can switch someone out of turn, which costs nobody's turn", () => {
  const table = melee().miss("farmer", "brute").by("gm").switchOut("elf", "dwarf");
  expect(table.warnings).toEqual(["notYourTurn"]);
  expect([table.standing("dwarf"), table.turn()]).toEqual(["active", [1, "farmer"]]);
});

test("the GM can tap out a final character", () => {
  const table = lastStand().by("gm").tapOut("farmer");
  expect([table.standing("farmer"), table.warnings]).toEqual(["tapped", ["finalCharacter"]]);
});

test("the GM can bring back the tapped-out, to the slot or to the bench", () => {
  const table = skirmish().tapOut("farmer").by("gm").switchOut("cooper", "farmer");
  expect(table.order()).toEqual(["farmer", "beastman"]);
  expect(table.end().farmer.standing).toBe("active");
  expect(skirmish().tapOut("farmer").gm("recall", "farmer").standing("farmer")).toBe("passive");
});

test("someone brought back is no longer tapped out when they next leave", () => {
  const table = lastStand().join("dog", "p1").tapOut("farmer").by("gm").switchOut("dog", "farmer");
  expect(table.nextTurn().switchOut("farmer", "dog").standing("farmer")).toBe("passive");
});

test("the GM can attack with a Passive", () => {
  const table = skirmish().aim("brute", "farmer");
  expect([table.news(), table.warnings]).toEqual([["threatened farmer"], ["attackerNotActive"]]);
});

test("the GM can type an exact HP value for anyone", () => {
  expect(skirmish().set("cooper", { hp: 1 }).hp("cooper")).toBe(1);
});

test("damage that the GM has already put on the sheet is not dealt again", () => {
  const table = skirmish().threaten("farmer").tapOut("farmer");
  table.body("farmer").hp = 0;
  table.hit("farmer", 4, { from: 4 });
  expect([table.standing("farmer"), table.hp("farmer"), table.owed("farmer")]).toEqual(["tapped", 0, 0]);
  table.body("smith").hp = 3;
  expect(table.hit("smith", 1, { from: 4 }).news()).toEqual(["hit smith"]);
  expect(() => table.by("p1").hit("cooper", 1, { from: 4 })).toThrow("gmOnly");
});

test("a switch made out of turn leaves the current turn unspent", () => {
  const table = melee().by("gm").switchOut("elf", "dwarf");
  expect(table.switchOut("farmer", "cooper").standing("cooper")).toBe("active");
});
