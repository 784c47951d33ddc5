import { expect, test } from "vitest";
import { fateOfHit, playersMayHeal } from "../../../src/rules/tact/hits";
import { melee, skirmish } from "./support/builder";

test("damage to someone who is not Active is dropped, and the GM is told", () => {
  const table = skirmish().hit("cooper", 3);
  expect(table.events).toEqual([{ type: "hitDropped", character: "cooper", amount: 3 }]);
  expect(table.hp("cooper")).toBe(4);
});

test("the GM can apply it anyway, and a player cannot", () => {
  expect(skirmish().hit("cooper", 3, { anyway: true }).hp("cooper")).toBe(1);
  expect(() => skirmish().by("p1").hit("cooper", 3, { anyway: true })).toThrow("gmOnly");
});

test("damage dealt to someone on the bench does not catch them once they have stepped in", () => {
  const table = skirmish().tapOut("farmer").hit("cooper", 3, { spared: true });
  expect([table.standing("cooper"), table.hp("cooper")]).toEqual(["active", 4]);
});

test("players heal only the Active", () => {
  const table = skirmish();
  expect(["farmer", "cooper"].map((id) => playersMayHeal(table, table.character(id)))).toEqual([true, false]);
});

test("a hit aimed at an Active lands even if it incapacitates them first", () => {
  const table = skirmish().aim("beastman", "farmer").set("farmer", { helpless: true });
  expect(table.hit("farmer", 2).hp("farmer")).toBe(2);
  expect(table.hit("farmer", 1).hp("farmer")).toBe(2);
});

test("an area effect catches those Active when it was declared, not their replacements", () => {
  const table = melee().threaten("farmer", "cooper", "elf", "elf");
  expect(table.news()).toEqual(["threatened farmer", "threatened elf"]);
  expect(table.warnings).toEqual(["targetNotActive"]);
  expect(table.kill("farmer").tapOut("cooper").standing("cooper")).toBe("tapped");
});

test("whoever may edit a sheet may damage it and attack from it, but not tap it out", () => {
  const table = melee({ actorStates: { elf: { owners: ["p1", "p2"] } } });
  expect(table.by("p1").hit("elf", 1).hp("elf")).toBe(3);
  expect(table.by("p1").aim("elf", "brute").news()).toEqual(["threatened brute"]);
  expect(() => table.by("p1").tapOut("elf")).toThrow("notYours");
  expect(() => table.by("p2").hit("farmer", 1)).toThrow("notYours");
});

test("an area effect that catches only the Active brings no warning", () => {
  expect(melee().threaten("farmer", "elf").warnings).toEqual([]);
});

test("what would become of a hit is known before it is dealt", () => {
  const table = melee().hit("elf", 4).threaten("brute");
  const fates = ["farmer", "brute", "elf", "cooper"].map((id) => fateOfHit(table, table.character(id)));
  expect(fates).toEqual(["lands", "lands", "held", "dropped"]);
});
