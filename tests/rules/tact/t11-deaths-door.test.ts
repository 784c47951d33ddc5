import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

test("reaching 0 HP does not kill, and HP stops there", () => {
  const table = skirmish().hit("farmer", 99);
  expect([table.hp("farmer"), table.standing("farmer")]).toEqual([0, "active"]);
});

test("HP that is below 0 some other way comes back to 0", () => {
  expect(skirmish({ actorStates: { cooper: { hp: -2, level: 1 } } }).hp("cooper")).toBe(0);
  expect(skirmish().set("farmer", { hp: -3 }).hp("farmer")).toBe(0);
});

test("the player may then tap out", () => {
  expect(skirmish().hit("farmer", 4).tapOut("farmer").standing("farmer")).toBe("tapped");
});

test("or stay, and fight on", () => {
  const table = skirmish().hit("farmer", 4).stand("farmer");
  expect(table.news()).toEqual(["stood farmer"]);
  expect(table.stand("farmer").news()).toEqual([]);
  expect(table.aim("farmer", "beastman").news()).toEqual(["threatened beastman"]);
});

test("or surrender, and leave as the tapped-out do if the GM accepts", () => {
  const table = skirmish().hit("farmer", 4).offerSurrender("farmer");
  expect(table.news()).toEqual(["surrenderOffered farmer"]);
  expect(table.gm("answerSurrender", "farmer", { accept: true }).standing("farmer")).toBe("tapped");
  expect(table.end().farmer.bleeds).toBe(1);
});

test("a surrender that is declined leaves them in the fight, free to offer again", () => {
  const table = atDoor().offerSurrender("farmer").gm("answerSurrender", "farmer", { accept: false });
  expect(table.news()).toEqual(["surrenderDeclined farmer"]);
  expect(table.offerSurrender("farmer").standing("farmer")).toBe("active");
});

test("an offer lapses when the character leaves", () => {
  const table = atDoor().offerSurrender("farmer").switchOut("farmer", "cooper");
  expect(() => table.gm("answerSurrender", "farmer", { accept: true })).toThrow("noOffer");
});
