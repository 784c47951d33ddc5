import { expect, test } from "vitest";
import { born, engineer, fight, GM, ogre, row, warrior } from "./table";

const bashed = (table) => 40 - table.go("warrior").use("warrior", "shield-bash", ["ogre"], [2, 4, 6]).health("ogre");
const against = (...statuses) => fight({ foes: { ogre: ogre(born(...statuses)) } });

test("Resist names a Harm type or a range, and two count as one", () => {
  const resist = (to) => ({ type: "resist", to });
  expect(bashed(against(resist("spell")))).toBe(4);
  expect(bashed(against(resist("Melee")))).toBe(2);
  expect(bashed(against(resist("melee"), resist("weapon"), { type: "vulnerable", to: "weapon" }))).toBe(4);
});

test("Immunity to Vulnerability spares only what comes from outside", () => {
  const immune = { type: "immune", to: "vulnerability" };
  expect(bashed(against(immune).give("ogre", { type: "vulnerable", to: "weapon" }))).toBe(4);
  expect(bashed(against(immune, { type: "vulnerable", to: "weapon" }))).toBe(6);
});

test("Immunity to Disadvantage spares only what comes from outside", () => {
  const pcs = { warrior: warrior(born({ type: "immune", to: "disadvantage" }, { type: "disadvantage" })) };
  const table = fight({ pcs }).give("warrior", { type: "disadvantage" });
  table.give("ogre", { type: "disadvantage", on: "against" });
  expect(table.advantage("warrior", "shield-bash", "ogre")).toBe(-1);
});

test("Immunity to restriction ignores Slowed, Immobilized and Harm for moving", () => {
  const table = against({ type: "immune", to: "restriction" }).give("ogre", { type: "slowed" });
  table.give("ogre", { type: "immobilized" }).give("ogre", { type: "harmOnMove", amount: 5 });
  table.turn("warrior").go("ogre").do("hustle", "ogre");
  expect([table.of("ogre").actionsLeft, table.health("ogre")]).toEqual([1, 40]);
});

test("Advantage and Disadvantage cancel before the cap of 3", () => {
  const table = fight()
    .give("warrior", { type: "advantage", amount: 3 })
    .give("warrior", { type: "advantage", amount: 2 });
  expect(table.give("warrior", { type: "disadvantage" }).advantage("warrior", "shield-bash", "ogre")).toBe(3);
  expect(table.give("warrior", { type: "disadvantage", amount: 2 }).advantage("warrior", "shield-bash", "ogre")).toBe(
    2,
  );
});

test("several targets share a roll made as against the hardest", () => {
  const table = fight({ foes: { ogre: ogre(), eel: ogre(born({ type: "disadvantage", on: "against" })) } });
  expect(table.advantage("warrior", "cleave", "ogre", "eel")).toBe(-1);
});

test("Slowed makes a Hustle cost both actions and hinders the roll to enter", () => {
  const zones = [...row("a"), { id: "ledge", name: "Ledge", neighbours: ["a"], entry: 10 }];
  const table = fight({ zones, at: { warrior: "a" } })
    .give("warrior", { type: "slowed" })
    .go("warrior");
  table.do("hustle", "warrior", { zone: "ledge", dice: [6, 3, 3, 3] });
  expect(table.of("warrior")).toMatchObject({ zone: "a", actionsLeft: 0 });
  table.do("nextRound").go("warrior").do("interact", "warrior");
  expect(table.objection({ type: "hustle", character: "warrior", zone: "ledge" })).toBe("needsBothActions");
});

test("Immobilized stops a Hustle until the GM lifts it", () => {
  const table = fight({ pcs: { engineer: engineer() } })
    .give("engineer", { type: "immobilized" })
    .go("engineer");
  const hustle = { type: "hustle", character: "engineer" };
  expect(table.objection(hustle)).toBe("immobilized");
  table.send({ type: "removeStatus", character: "engineer", rider: table.of("engineer").riders[0].id }, GM);
  expect(table.objection(hustle)).toBeNull();
});

test("a rider until the next turn outlasts the turn it is laid in", () => {
  const table = fight().go("warrior").give("warrior", { type: "slowed" }, "nextTurn").end().turn("ogre");
  expect(table.go("warrior").statuses("warrior")).toEqual(["slowed"]);
  expect(table.end().statuses("warrior")).toEqual([]);
});
