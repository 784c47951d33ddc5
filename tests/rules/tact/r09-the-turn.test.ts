import { describe, expect, test } from "vitest";
import { skirmish } from "./support/builder";

test("a switch needs a turn with no action used", () => {
  const table = skirmish().miss("farmer", "beastman");
  expect(() => table.switchOut("farmer", "cooper")).toThrow("alreadyActed");
  expect(table.nextTurn().nextTurn().switchOut("farmer", "cooper").standing("cooper")).toBe("active");
});

test("an attack out of turn spends nobody's turn", () => {
  expect(skirmish().miss("beastman", "farmer").switchOut("farmer", "cooper").standing("cooper")).toBe("active");
});

describe.each([
  ["taps out", (table) => table.tapOut("farmer")],
  ["is killed", (table) => table.kill("farmer")],
  ["falls asleep", (table) => table.set("farmer", { helpless: true })],
  ["has their token deleted", (table) => table.deleteToken("farmer")],
])("a character who %s on their own turn", (_, leave) => {
  test("hands the rest of it to the newcomer", () => {
    expect(leave(skirmish()).turn()).toEqual([1, "cooper"]);
  });

  test("ends it if they had acted", () => {
    expect(leave(skirmish().miss("farmer", "beastman")).turn()).toEqual([1, "beastman"]);
  });
});

test("attacking withdraws a waiting switch, but not a waiting tap", () => {
  const aimedAt = () => skirmish().aim("beastman", "farmer");
  const switching = aimedAt().switchOut("farmer", "cooper").miss("farmer", "beastman");
  expect(switching.news()).toEqual(["withdrawn farmer"]);
  expect(switching.hit("farmer", 1).standing("farmer")).toBe("active");
  expect(aimedAt().tapOut("farmer").miss("farmer", "beastman").hit("farmer", 1).standing("farmer")).toBe("tapped");
});

test("the turn handed on from a deleted token is unspent, so it can pay for a switch", () => {
  expect(skirmish().deleteToken("farmer").switchOut("cooper", "smith").standing("smith")).toBe("active");
});

test("before the first round it is nobody's turn", () => {
  const table = skirmish().meanwhile((world) => (world.round = 0));
  expect(() => table.switchOut("farmer", "cooper")).toThrow("notYourTurn");
});
