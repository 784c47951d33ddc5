import { expect, test } from "vitest";
import { fight } from "./support/builder";

// With Tactics, one of the GM's slots holds one activation's worth of foes.
const minion = { group: { kind: "minion", size: 2 } };
const swarm = { group: { kind: "swarm", size: 5 } };
const actorStates = { m1: minion, m2: minion, m3: minion, m4: minion, s1: swarm, s2: swarm };
const against = (...foes) => fight({ seats: [["farmer", "cooper"]], foes, actorStates });
const active = (table) => table.order().slice(1).toSorted();

test("a slot takes as many of one type as act together, passing over other types, and rolls one initiative", () => {
  const table = against("m1", "s1", "ogre", "m2", "m3");
  expect([active(table), table.slot("m2").leader]).toEqual([["m1", "m2"], table.slot("m1").id]);
  const late = against("ogre", "m1", "m2").foeSlots(1);
  expect(late.steps.filter(({ kind }) => kind === "initiative")).toEqual([
    { kind: "initiative", slot: late.slot("m1").id },
  ]);
});

test("a group is replaced only when all of it is gone, and the next takes over its rows", () => {
  const table = against("m1", "m2", "m3", "m4").kill("m1");
  expect(active(table)).toEqual(["m2"]);
  expect([active(table.kill("m2")), table.fight.slots.length]).toEqual([["m3", "m4"], 3]);
});

test("a foe of the same type joins what is left of the group", () => {
  expect(active(against("m1", "m2", "m3", "m4").tapOut("m1", "m3"))).toEqual(["m2", "m3"]);
});

test("a foe of another type sends the group off, clear of what was aimed at it, and brings its own", () => {
  const table = against("m1", "m2", "s1", "s2").threaten("m2").tapOut("m1", "s1");
  expect([active(table), table.standing("m2"), table.character("m2").threats]).toEqual([["s1", "s2"], "passive", 0]);
  expect(table.news()).toContain("switchedOut m2");
});

test("one who switches out is not brought straight back by their replacement", () => {
  const table = against("m1", "m2", "m3").kill("m2").nextTurn().switchOut("m1", "m3");
  expect(active(table)).toEqual(["m3"]);
});

test("a player's characters never come as a group, nor bring foes", () => {
  const table = fight({ seats: [["m1", "m2"]], foes: ["ogre", "m3"], actorStates });
  expect([table.order(), table.tapOut("m1", "m2").order()]).toEqual([
    ["m1", "ogre"],
    ["m2", "ogre"],
  ]);
});

test("an action spent by Tactics rules out a Switch-Out", () => {
  const table = against("ogre").set("farmer", { hasActed: true });
  expect(() => table.switchOut("farmer", "cooper")).toThrow("alreadyActed");
});

test("when turns come in any order, going to an earlier row still ends the turn", () => {
  const table = against("ogre").nextTurn().threaten("farmer");
  table.meanwhile((tracker) => Object.assign(tracker, { freeOrder: true, turn: tracker.places[0].id }));
  expect(table.character("farmer").threats).toBe(0);
});
