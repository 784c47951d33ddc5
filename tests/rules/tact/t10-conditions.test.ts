import { expect, test } from "vitest";
import { isBenched, pausesOnBench } from "../../../src/rules/tact/conditions";
import { skirmish } from "./support/builder";

const poison = { beneficial: false, fromEquipment: false, takesOutOfAction: false, flipped: null };

test("a harmful condition sleeps on the bench", () => {
  expect(pausesOnBench(poison)).toBe(true);
});

test("the bench is the Passive, the tapped-out and the incapacitated (R26)", () => {
  const standings = ["active", "passive", "tapped", "incapacitated", "dead", null];
  expect(standings.filter(isBenched)).toEqual(["passive", "tapped", "incapacitated"]);
});

test.each(["beneficial", "fromEquipment", "takesOutOfAction"])("an effect marked %s runs on (R26)", (mark) => {
  expect(pausesOnBench({ ...poison, [mark]: true })).toBe(false);
});

test("the GM can flip any one (R26)", () => {
  expect(pausesOnBench({ ...poison, flipped: "runs" })).toBe(false);
  expect(pausesOnBench({ ...poison, beneficial: true, flipped: "pauses" })).toBe(true);
});

test("a condition that is only words comes back when the fight ends (R27)", () => {
  const table = skirmish().note("farmer", " Fort DC 14 or lose 1d4 Stamina ").tapOut("farmer");
  expect(table.end().farmer.notes).toEqual(["Fort DC 14 or lose 1d4 Stamina"]);
});
