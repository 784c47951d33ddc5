import { expect, test } from "vitest";
import { newEncounter, play } from "../../../src/rules/tactics";
import { engineer, fight, GM, ogre, PLAYER, row, using, warrior } from "./table";

const slowed = { type: "slowed" };

test.each([
  { type: "configure", escalates: false },
  { type: "setZones", zones: [] },
  { type: "seat", slot: null, occupants: [] },
  { type: "leave", character: "warrior" },
  { type: "mark", character: "warrior", out: true },
  { type: "addStatus", character: "warrior", status: slowed, until: "fight" },
  { type: "removeStatus", character: "warrior", rider: 1 },
  { type: "follow", round: 1, slot: null },
  ...["previousTurn", "nextRound", "previousRound"].map((type) => ({ type })),
])("$type is for the GM alone", (command) => expect(fight().objection(command, PLAYER)).toBe("gmOnly"));

test("Escalation is turned off and on without touching the rounds", () => {
  const table = fight().do("nextRound").do("configure", null, { escalates: false });
  expect([table.now.escalation, table.state.encounter.rounds.type]).toEqual([0, "phased"]);
  expect(table.do("configure", null, { escalates: true }).now.escalation).toBe(1);
});

test("players choose their ground until the fight begins", () => {
  const table = fight({ zones: row("a", "b"), begin: false });
  const place = (zone) => ({ type: "place", character: "warrior", zone });
  table.send(place("a")).send(place("a")).send(place(null));
  expect(table.seen("moved")).toEqual([
    { type: "moved", character: "warrior", from: null, to: "a" },
    { type: "moved", character: "warrior", from: "a", to: null },
  ]);
  expect([table.objection(place("moon")), table.do("nextRound").objection(place("b"))]).toEqual([
    "unknownZone",
    "gmOnly",
  ]);
});

test("new zones drop borders with themselves and with nowhere, and keep whoever is in one that stays", () => {
  const zones = [{ id: "a", name: "A", neighbours: ["a", "b", "gone"] }, ...row("b")];
  const table = fight({ zones: row("a", "gone"), at: { warrior: "a" } }).do("setZones", null, { zones });
  expect([table.state.encounter.zones[0].neighbours, table.of("warrior").zone]).toEqual([["b"], "a"]);
});

test("Harm tells what it took from each pool, and none is no event", () => {
  const table = fight({ pcs: { pc: engineer() } })
    .hurt("pc", 0)
    .hurt("pc", 8)
    .hurt("pc", 9);
  expect(table.events.filter(({ character }) => character === "pc")).toEqual([
    { type: "harmed", character: "pc", by: null, harm: 8, endurance: 6, health: 2 },
    { type: "staggered", character: "pc" },
    { type: "harmed", character: "pc", by: null, harm: 9, endurance: 0, health: 4 },
    { type: "defeated", character: "pc" },
    { type: "complicationGained", character: "pc" },
  ]);
});

test("an enemy gains no complication, nor does a PC who has the most that a sheet holds", () => {
  const pcs = { pc: engineer({ complications: Array(50).fill({}) }) };
  const table = fight({ pcs, foes: { ogre: ogre({ defeat: "lasting" }) } });
  expect(table.hurt("pc", 99).hurt("ogre", 99).seen("complicationGained")).toEqual([]);
});

test("restoring needs something to restore, and only Health brings back the Defeated", () => {
  const table = fight({ pcs: { pc: engineer({ defeat: "brief" }), lost: engineer() } });
  const restore = (restores, character = "pc") => ({ type: "restore", character, restores, amount: 2 });
  expect(["health", "charges", "luck"].map((each) => table.objection(restore(each)))).toEqual(
    Array(3).fill("nothingToRestore"),
  );
  table.hurt("pc", 12).hurt("lost", 12).send(restore("endurance"));
  expect([table.who("revived"), table.objection(restore("health", "lost"))]).toEqual([[], "outOfTheFight"]);
  table
    .send(restore("health"))
    .send(restore("health"))
    .send({ ...restore("health"), amount: 0 });
  expect(table.who("revived")).toEqual(["pc"]);
  expect(table.seen("restored").map(({ restores, amount }) => `${amount} ${restores}`)).toEqual([
    "2 endurance",
    "2 health",
    "2 health",
  ]);
});

test("a resource is stocked up to its maximum", () => {
  const table = fight();
  const stock = (resource, value) => ({ type: "stock", character: "warrior", resource, value });
  expect([stock("stamina", 3), stock("stamina", 4), stock("luck", 1)].map((each) => table.objection(each))).toEqual([
    null,
    "overMaximum",
    "unknownResource",
  ]);
  table.send(stock("stamina", 1)).do("restore", "warrior", { restores: "stamina", amount: 9 });
  expect(table.has("warrior", "stamina")).toBe(3);
});

test("someone with no sheet has nothing to change", () => {
  const table = fight({ pcs: { farmer: null, warrior: warrior() } }).go("farmer");
  const commands = [
    { type: "harm", character: "farmer", amount: 1 },
    { type: "revive", character: "farmer", target: "farmer" },
    using("farmer", "cleave"),
    { type: "stock", character: "farmer", resource: "stamina", value: 1 },
  ];
  expect(commands.map((each) => table.objection(each))).toEqual(["noSheet", "noSheet", "noSheet", "unknownResource"]);
});

test("the GM takes off the one status that they name", () => {
  const table = fight().give("ogre", slowed).give("ogre", { type: "immobilized" });
  const [rider] = table.of("ogre").riders;
  const remove = { type: "removeStatus", character: "ogre", rider: rider.id };
  expect([table.send(remove).statuses("ogre"), table.objection(remove)]).toEqual([["immobilized"], "statusGone"]);
  expect([table.seen("riderAdded")[0], ...table.seen("riderEnded")]).toEqual(
    ["riderAdded", "riderEnded"].map((type) => ({ type, character: "ogre", rider })),
  );
});

test("a change that could not be loaded again is refused", () => {
  const state = { characters: [], encounter: { ...newEncounter({ rounds: { type: "phased" } }), round: 9999 } };
  expect(play(state, { type: "nextRound" }, GM)).toEqual({ ok: false, reason: "tooLarge" });
});
