import { expect, test } from "vitest";
import { lastStand, skirmish } from "./support/builder";

test("a switch swaps the Active character for the chosen Passive, and costs the turn", () => {
  const table = skirmish().switchOut("farmer", "smith");
  expect(table.standing("farmer")).toBe("passive");
  expect(table.order()).toEqual(["smith", "beastman"]);
  expect(table.turn()).toEqual([1, "beastman"]);
  expect(table.news()).toEqual(["switchedOut farmer", "steppedIn smith"]);
});

test("a switch needs your own turn", () => {
  expect(() => skirmish().nextTurn().switchOut("farmer", "cooper")).toThrow("notYourTurn");
});

test("there is no limit on how often", () => {
  const table = skirmish();
  for (let times = 0; times < 6; times++) {
    table.switchOut("farmer", "cooper").nextTurn().switchOut("cooper", "farmer").nextTurn();
  }
  expect(table.turn()).toEqual([13, "farmer"]);
});

test("the button is open whenever some switch is", () => {
  const anySwitch = { type: "switchOut", character: "farmer", replacement: null };
  expect(skirmish().check(anySwitch)).toEqual({ ok: true, warnings: [] });
  expect(lastStand().check(anySwitch)).toEqual({ ok: false, reason: "noSpare" });
  expect(lastStand().kill("beastman").check(anySwitch)).toEqual({ ok: false, reason: "noSpare" });
});
