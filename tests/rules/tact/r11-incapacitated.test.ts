import { expect, test } from "vitest";
import { lastStand, melee, skirmish } from "./support/builder";

test("the incapacitated are no spares, and turn Passive when the condition ends", () => {
  const table = skirmish({ actorStates: { cooper: { helpless: true } } }).tapOut("farmer");
  expect(table.standing("smith")).toBe("active");
  expect(table.set("cooper", { helpless: false }).standing("cooper")).toBe("passive");
  expect(table.news()).toEqual(["recovered cooper"]);
});

test("the GM has a button for it", () => {
  const table = skirmish().gm("knockOut", "farmer", { on: true });
  expect(table.standing("farmer")).toBe("incapacitated");
  expect(table.gm("knockOut", "farmer", { on: false }).standing("farmer")).toBe("passive");
});

test("with no spare they stay Active, helpless, until one appears", () => {
  const table = lastStand().set("farmer", { helpless: true });
  expect(table.hit("farmer", 1).hp("farmer")).toBe(3);
  expect(table.join("dog", "p1").order()).toEqual(["dog", "beastman"]);
  expect(table.standing("farmer")).toBe("incapacitated");
});

test("when two foes fall asleep with one spare between them, only one leaves", () => {
  const table = melee();
  table.body("beastman").helpless = true;
  expect(table.set("brute", { helpless: true }).order()).toEqual(["farmer", "elf", "shaman", "brute"]);
});
