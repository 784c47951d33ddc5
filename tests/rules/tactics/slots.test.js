import { expect, test } from "vitest";
import { groupsOf } from "../../../src/rules/tactics";
import { enemy, fight, GM, many, turnOf, using, warrior } from "./table";

const benchedParty = () => fight({ pcs: { a1: warrior(), a2: warrior() } }).seat("a2", "pcs");

test("a Switch-Out costs both actions, and the newcomer gains no turn", () => {
  const table = benchedParty().go("a1").do("switchOut", "a1").seat("a1", "pcs", "a2");
  expect(table.objection({ type: "interact", character: "a2" })).toBe("noActionsLeft");
  expect(table.end().objection(turnOf("a2"))).toBe("alreadyActed");
  expect(table.turn("ogre").objection(turnOf("a2"))).toBeNull();
});

test("a character who has spent an action cannot Switch-Out", () => {
  const table = benchedParty().go("a1").do("interact", "a1");
  expect(table.objection({ type: "switchOut", character: "a1" })).toBe("needsBothActions");
});

test("a newcomer takes the turn that its slot has not had yet", () => {
  expect(benchedParty().seat("a1", "pcs", "a2").go("a2").of("a2").actionsLeft).toBe(2);
});

test("a slot emptied and filled again remembers its turn", () => {
  const table = benchedParty().turn("a1").send({ type: "leave", character: "a1" }, GM);
  expect(table.seat("a1", "pcs", "a2").now.sideUp).toBe("enemies");
});

test("the benched have no turn, cannot be targeted, and keep their spent Uses", () => {
  const table = benchedParty().go("a1").use("a1", "deathblow", ["ogre"], [1, 1, 1]).seat("a1", "pcs", "a2").end();
  expect(table.objection(turnOf("a1"))).toBe("benched");
  expect(table.go("ogre").objection(using("ogre", "elite-attack", "a1"))).toBe("targetBenched");
  expect(
    table
      .end()
      .seat("a1", "pcs", "a1")
      .go("a1")
      .objection(using("a1", "deathblow", "ogre")),
  ).toBe("expended");
});

test("a group that shares a slot acts together", () => {
  const table = fight({ foes: many("minion", 2) })
    .seat("g", "enemies", "minion1", "minion2")
    .turn("warrior");
  expect(table.turn("minion1").who("turnEnded")).toEqual(["warrior", "minion1", "minion2"]);
});

test("a Prime that replaces a foe who has acted gains no activation", () => {
  const table = fight({ foes: { ...many("elite", 2), boss: enemy("prime") } }).seat("boss", "enemies");
  table.turn("warrior").turn("elite1").seat("elite1", "enemies", "boss");
  expect(table.now.waitingGroups).toEqual([["elite2"]]);
});

test("a slot holds one activation's worth, and an untyped foe fills one", () => {
  const foes = ["minion", null, "swarm", "minion", null, "minion", "prime"].map((enemyType) => ({ enemyType }));
  expect(groupsOf(foes).map((group) => group.length)).toEqual([2, 1, 1, 1, 1, 1]);
});
