import { expect, test } from "vitest";
import { outsideAFight, play } from "../../../src/rules/tactics";
import { engineer, fight, GM, PLAYER, row, turnOf, warrior } from "./table";

const reviving = { type: "revive", character: "friend", target: "fallen", dice: [1, 4, 6] };

test("a single pool is Staggered at half and Defeated at 0", () => {
  const table = fight().hurt("ogre", 19);
  expect(table.of("ogre").vitals.staggered).toBe(false);
  table.hurt("ogre", 1).hurt("ogre", 1).hurt("ogre", 99).hurt("ogre", 5);
  expect([table.who("staggered"), table.who("defeated"), table.health("ogre")]).toEqual([["ogre"], ["ogre"], 0]);
  expect(table.objection(turnOf("ogre"))).toBe("defeated");
});

test("Endurance is lost first, and any loss of real Health Staggers", () => {
  const table = fight({ pcs: { engineer: engineer({ whileStaggered: [{ type: "slowed" }] }) } }).hurt("engineer", 6);
  expect(table.of("engineer").vitals).toMatchObject({ endurance: { value: 0 }, staggered: false });
  expect(table.statuses("engineer")).not.toContain("slowed");
  table.hurt("engineer", 1);
  expect(table.of("engineer").vitals).toMatchObject({ health: { value: 5 }, staggered: true });
  expect(table.statuses("engineer")).toContain("slowed");
});

test("an ally in Melee revives from a brief Defeat, and the revived still get their turn", () => {
  const pcs = { fallen: warrior(), friend: warrior() };
  const table = fight({ pcs, zones: row("a", "b"), at: { fallen: "a", friend: "b" } }).go("friend");
  expect(table.objection(reviving)).toBe("notDefeated");
  expect(table.hurt("fallen", 30).objection(reviving)).toBe("outOfRange");
  table.do("hustle", "friend", { zone: "a" }).send(reviving).end();
  expect([table.health("fallen"), table.who("revived"), table.now.sideUp]).toEqual([4, ["fallen"], "pcs"]);
  expect(table.sheet("fallen").complications).toEqual([]);
});

test("a lasting Defeat leaves a complication, and only the GM can undo it mid-fight", () => {
  const table = fight({ pcs: { fallen: engineer(), friend: warrior() } })
    .hurt("fallen", 12)
    .go("friend");
  expect(table.sheet("fallen").complications).toEqual([{ note: "" }]);
  expect(table.check(reviving)).toEqual({ ok: false, reason: "outOfTheFight" });
  expect(table.send(reviving, GM).warnings).toEqual(["outOfTheFight"]);
  expect(table.health("fallen")).toBe(4);
});

test("between fights a character heals with no turn, up to the maximum, and keeps its complication", () => {
  const { characters } = fight({ pcs: { fallen: engineer() } }).hurt("fallen", 12).state;
  const rest = { type: "restore", character: "fallen", restores: "health", amount: 50 };
  const { state, events } = play(outsideAFight(characters), rest, PLAYER);
  expect(events[0].amount).toBe(6);
  expect(state.characters[0].sheet).toMatchObject({ health: { lost: 0 }, complications: [{ note: "" }] });
});

test("two characters made from one sheet are hurt apart", () => {
  const sheet = warrior();
  const twins = outsideAFight(["a", "b"].map((id) => ({ id, owners: [], sheet })));
  const { state } = play(twins, { type: "harm", character: "a", amount: 3 }, GM);
  expect(state.characters.map((twin) => twin.sheet.health.lost)).toEqual([3, 0]);
});
