import { expect, test } from "vitest";
import { slotsOf } from "../../../src/rules/tactics";
import { engineer, fight, harm, ogre, power, using, warrior } from "./table";

const crew = (options) => fight({ pcs: { engineer: engineer(), warrior: warrior() }, ...options }).go("engineer");

test("the coveralls bring the Slots to 10, and a player cannot overfill them", () => {
  expect(slotsOf(engineer())).toEqual({ used: 8, max: 10 });
  const stock = (value) => ({ type: "stock", character: "engineer", resource: "stims", value });
  expect(crew().objection(stock(7))).toBe("slotsFull");
  expect(crew().send(stock(6)).has("engineer", "stims")).toBe(6);
});

test("the coveralls are Vulnerable to Hazard", () => {
  const acid = power([{ effects: [harm("low")] }], { harmType: "Hazard" });
  const table = crew({ foes: { ogre: ogre({ powers: [acid] }) } })
    .end()
    .turn("warrior")
    .go("ogre");
  expect(table.use("ogre", "test", ["engineer"], [1, 4, 6]).of("engineer").vitals.endurance.value).toBe(2);
});

test("Coolheaded takes no penalty from Escalation on tasks", () => {
  const total = (sheet) => {
    const table = fight({ pcs: { pc: sheet } })
      .do("nextRound")
      .do("nextRound")
      .go("pc");
    return table.do("interact", "pc", { roll: true, dice: [3, 3, 4] }).seen("rolled")[0].roll.total;
  };
  expect([total(engineer({ traits: [] })), total(engineer()), total(warrior())]).toEqual([8, 10, 12]);
});

test("Disrupting Jolt costs a Charge, and helps allies but not the Engineer", () => {
  const table = crew().use("engineer", "disrupting-jolt", ["ogre"], [2, 4, 5]);
  expect([table.health("ogre"), table.has("engineer", "charges")]).toEqual([38, 7]);
  expect(table.advantage("warrior", "shield-bash", "ogre")).toBe(1);
  expect(table.advantage("engineer", "disrupting-jolt", "ogre")).toBe(0);
});

test("Supercharge helps only Energy attacks, and steps them up on 11+", () => {
  const table = crew().use("engineer", "supercharge", ["engineer"], [3, 4, 4]);
  expect(table.check(using("engineer", "disrupting-jolt", "ogre")).dice).toBe(5);
  expect(table.use("engineer", "disrupting-jolt", ["ogre"], [1, 1, 1, 3, 5]).health("ogre")).toBe(37);
  expect(table.do("nextRound").advantage("engineer", "disrupting-jolt", "ogre")).toBe(0);
  expect(crew().use("engineer", "supercharge", ["warrior"], [6, 6, 6]).advantage("warrior", "cleave", "ogre")).toBe(0);
});

test("Supercharge on 13+ lasts through the next round and no longer", () => {
  const table = crew().use("engineer", "supercharge", ["engineer"], [4, 4, 5]);
  expect(table.do("nextRound").advantage("engineer", "disrupting-jolt", "ogre")).toBe(2);
  expect(table.do("nextRound").advantage("engineer", "disrupting-jolt", "ogre")).toBe(0);
});

test("a Charger restores High Die Charges once they run short", () => {
  const table = crew().do("stock", "engineer", { resource: "charges", value: 2 });
  expect(table.objection(using("engineer", "supercharge", "engineer"))).toBe("cannotPay");
  table.do("refill", "engineer", { refill: "charger", dice: [1, 2, 5] });
  expect([table.has("engineer", "charges"), table.has("engineer", "chargers")]).toEqual([7, 3]);
});

test("a Stim restores Low Die Endurance or 1 Health, and is not wasted on the unhurt", () => {
  const table = crew();
  expect(table.objection({ type: "refill", character: "engineer", refill: "stim-health" })).toBe("nothingToRestore");
  table.hurt("engineer", 8).do("refill", "engineer", { refill: "stim-endurance", dice: [2, 5, 5] });
  table.do("refill", "engineer", { refill: "stim-health" });
  expect(table.of("engineer").vitals).toMatchObject({ endurance: { value: 2 }, health: { value: 5 } });
  expect(table.seen("acted").map(({ action }) => action)).toEqual(["recover", "recover"]);
});
