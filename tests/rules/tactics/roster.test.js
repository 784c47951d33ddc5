import { expect, test } from "vitest";
import { forecast, outsideAFight, standingOf } from "../../../src/rules/tactics";
import { enemy, fight, GM, ogre, PLAYER, row, turnOf, using, warrior } from "./table";

const pair = (options) => fight({ pcs: { a1: warrior(), a2: warrior() }, ...options });
const offers = (table) => table.state.encounter.offers.map(({ character }) => character);
const sides = (slot) => ({
  type: "seat",
  slot,
  occupants: [
    { id: "a1", side: "pcs" },
    { id: "ogre", side: "enemies" },
  ],
});

/** Both PCs have an offer of Brace, and the ogre has two rolls waiting. */
function bothAttacked() {
  const table = pair({ foes: { ogre: ogre({ attacks: 2 }) } })
    .turn("a1")
    .turn("a2")
    .go("ogre");
  for (const target of ["a1", "a2"]) table.roll("ogre", "elite-attack", [target], [1, 1, 1]);
  return table;
}

test("a slot holds one side, and a bench any", () => {
  expect([pair().objection(sides("a1")), pair().objection(sides(null))]).toEqual(["mixedSides", null]);
});

test("a newcomer takes over the slot's zone, and one who stays keeps their own", () => {
  const table = pair({ zones: row("a", "b"), at: { a1: "a", a2: "b" } }).seat("a2", "pcs");
  expect(table.seat("a1", "pcs", "a2").of("a2").zone).toBe("a");
  table.seat("a1", "pcs", "a1", "a2").send({ type: "place", character: "a2", zone: "b" }, GM);
  expect(table.seat("a1", "pcs", "a1", "a2").of("a2").zone).toBe("b");
});

test("a newcomer to a group in mid-turn has as few actions left as its busiest member", () => {
  const table = fight({ foes: { m1: enemy("minion"), m2: enemy("minion"), m3: enemy("minion") } });
  table.seat("g", "enemies", "m1", "m2").seat("m3", "enemies").turn("warrior").go("m1").do("interact", "m1");
  expect(table.seat("g", "enemies", "m2", "m3").of("m3").actionsLeft).toBe(1);
  expect(table.of("m2").actionsLeft).toBe(2);
});

test("whoever fills a slot that was emptied in its own turn has no action left", () => {
  const table = pair().seat("a2", "pcs").go("a1").do("leave", null, { character: "ogre" }).seat("a1", "pcs");
  expect(table.seat("a1", "pcs", "a2").of("a2").actionsLeft).toBe(0);
});

test("the benched and the Defeated cannot act", () => {
  const table = pair().seat("a2", "pcs").go("a1").hurt("a1", 99);
  const interact = (character) => table.objection({ type: "interact", character });
  expect([interact("a2"), interact("a1")]).toEqual(["benched", "defeated"]);
  expect(table.of("a2")).toMatchObject({ slot: null, acting: false, acted: false, actionsLeft: 2 });
});

test.each([
  ["is benched", (table) => table.seat("a1", "pcs")],
  ["leaves", (table) => table.send({ type: "leave", character: "a1" }, GM)],
  ["is marked as out", (table) => table.send({ type: "mark", character: "a1", out: true }, GM)],
  ["is Defeated", (table) => table.hurt("a1", 99)],
])("whoever %s loses their own offers and nobody else's", (_, remove) => {
  expect([offers(bothAttacked()), offers(remove(bothAttacked()))]).toEqual([["a1", "a2"], ["a2"]]);
});

test("whoever leaves takes their waiting rolls with them, and a roll at them lands on nobody", () => {
  const table = bothAttacked();
  const ids = table.state.encounter.rolls.map(({ id }) => id);
  table.send({ type: "leave", character: "a1" }, GM);
  expect([table.of("a1"), table.seen("rollDismissed")]).toEqual([null, []]);
  expect(table.apply(ids[0]).seen("powerApplied")).toMatchObject([{ outcome: { targets: [] } }]);
  table.do("leave", "ogre");
  expect([table.seen("rollDismissed"), table.state.encounter.rolls]).toEqual([
    [{ type: "rollDismissed", roll: ids[1] }],
    [],
  ]);
});

test("a mark changes only what it names, and a type is for foes alone", () => {
  const table = fight({ pcs: { pc: null }, foes: { orc: null } });
  table.do("mark", "orc", { enemyType: "minion" }).do("mark", "orc", { out: true });
  expect(table.of("orc")).toMatchObject({ enemyType: "minion", defeated: true, vitals: null, statuses: [], uses: [] });
  expect(table.do("mark", "orc", { enemyType: "elite" }).of("orc")).toMatchObject({ defeated: true });
  expect(table.send({ type: "mark", character: "pc", enemyType: "elite" }, GM).of("pc").enemyType).toBeNull();
  expect(offers(bothAttacked().send({ type: "mark", character: "a1", out: false }, GM))).toHaveLength(2);
});

test("a foe can be seated with its type, and with no character behind it belongs to the GM", () => {
  const table = fight().do("seat", null, {
    slot: "s",
    occupants: [{ id: "orc", side: "enemies", enemyType: "swarm" }],
  });
  expect(table.of("orc")).toMatchObject({ enemyType: "swarm", freeActions: [], riders: [] });
  expect(table.objection(turnOf("orc"), PLAYER)).toBe("notYours");
});

test("the budget counts only the PCs who hold a slot", () => {
  expect([pair().now.budget.elitesPerPc, pair().seat("a2", "pcs").now.budget.elitesPerPc]).toEqual([0.5, 1]);
});

test("to a player, a hidden foe is not there, and a Cleave does not catch it", () => {
  const table = fight({
    foes: { ogre: ogre(), spy: ogre() },
    zones: row("a"),
    at: { warrior: "a", ogre: "a", spy: "a" },
  });
  table.go("warrior").state.characters[2].hidden = true;
  const bash = using("warrior", "shield-bash", "spy");
  expect([table.objection(bash), table.objection(bash, GM)]).toEqual(["notInFight", null]);
  const caught = forecast(table.state, { character: "warrior", power: "cleave" }).targets;
  expect(caught.map(({ character }) => character)).toEqual(["ogre"]);
});

test("between fights, someone with no sheet is a PC and someone with a type is an enemy", () => {
  const state = outsideAFight([
    { id: "farmer", owners: [], sheet: null },
    { id: "ogre", owners: [], sheet: ogre() },
  ]);
  expect(["farmer", "ogre"].map((id) => standingOf(state, id).side)).toEqual(["pcs", "enemies"]);
});

test("the party's Tier is its highest, and a PC is never off it", () => {
  const table = fight({ pcs: { low: warrior(), high: warrior({ tier: 3 }) }, foes: { ogre: ogre({ tier: 2 }) } });
  expect(["ogre", "low"].map((id) => table.of(id).tierGap)).toEqual([-1, 0]);
});
