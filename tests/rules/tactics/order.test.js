import { expect, test } from "vitest";
import { enemy, fight, GM, many, ogre, PLAYER, turnOf, warrior } from "./table";

const standard = (options) => fight({ rounds: { type: "standard" }, begin: false, ...options });
const follow = (table, round, slot, back) => table.do("follow", null, { round, slot, back });
const activations = (table) => table.state.encounter.activations.map(({ round, slots }) => `${round} ${slots}`);
const party = { a: warrior(), b: warrior() };

test("nobody takes or ends a turn before the fight begins, and no side is up", () => {
  const table = fight({ begin: false });
  expect([table.objection(turnOf("warrior")), table.objection({ type: "endTurn" })]).toEqual(["notBegun", "notBegun"]);
  expect(table.now.sideUp).toBeNull();
});

test("a turn is taken by somebody, of one side, and ended only once it is under way", () => {
  const table = fight();
  const commands = [turnOf(), turnOf("warrior", "ogre"), { type: "endTurn" }];
  expect(commands.map((each) => table.objection(each, GM))).toEqual(["nobodyNamed", "mixedSides", "nobodyActing"]);
});

test("the GM goes from one enemy to the next with no click between, but does not cut in on a PC", () => {
  const table = fight({ pcs: party, foes: many("elite", 2) }).go("a");
  expect(table.objection(turnOf("b"), GM)).toBe("turnUnderWay");
  table.end().turn("b").go("elite1");
  expect([table.objection(turnOf("elite2")), table.objection(turnOf("a"), PLAYER)]).toEqual([null, "turnUnderWay"]);
});

test("a group in which one has acted is warned of", () => {
  const table = fight({ foes: many("minion", 2) }).turn("warrior");
  expect(table.turn("minion1").objection(turnOf("minion1", "minion2"))).toBe("alreadyActed");
});

test("a Prime's wait for its second activation holds back nobody who goes with it", () => {
  const table = fight({ foes: { boss: enemy("prime"), ogre: ogre() } }).turn("warrior");
  table.send(turnOf("boss", "ogre"), GM).do("interact", "ogre");
  expect(table.objection({ type: "interact", character: "ogre" })).toBeNull();
});

test.each(["endTurn", "previousTurn", "nextRound", "previousRound"])(
  "a stale %s is refused, and a fresh one is not",
  (type) => {
    const table = fight().do("nextRound").go("warrior");
    const { step } = table.now;
    expect([table.objection({ type, step: step - 1 }), table.objection({ type, step })]).toEqual(["stale", null]);
  },
);

test("Previous Turn reopens the one before in the same round, and the first round has nothing before it", () => {
  const table = fight({ pcs: party }).do("nextRound").turn("a").go("b").do("previousTurn");
  expect(table.now).toMatchObject({ round: 2, acting: { slots: ["a"] } });
  const first = fight().go("warrior").do("previousTurn");
  expect(first.state.encounter.underWay).toBe(false);
  expect(["previousTurn", "previousRound"].map((type) => first.objection({ type }))).toEqual(
    Array(2).fill("nothingEarlier"),
  );
});

test("each new round is told with its Escalation, after the end of the last", () => {
  expect(fight().do("nextRound").events).toEqual([
    { type: "roundStarted", round: 1, escalation: 0 },
    { type: "roundEnded", round: 1 },
    { type: "roundStarted", round: 2, escalation: 1 },
  ]);
});

test("turns are remembered for five rounds, and one played again before that fires no event", () => {
  const table = fight();
  for (let round = 1; round < 8; round += 1) table.turn("warrior").do("nextRound");
  const { turns, activations } = table.state.encounter;
  expect([turns, activations].map((each) => each[0].round)).toEqual([3, 3]);
  for (let round = 8; round > 2; round -= 1) table.do("previousRound");
  expect(table.go("warrior").who("turnStarted")).toHaveLength(7);
});

test("the host's order is followed only under standard initiative, where no side is ever up", () => {
  expect(fight().objection({ type: "follow", round: 1, slot: "warrior" })).toBe("orderIsOurs");
  expect(follow(standard(), 1, "warrior").now.sideUp).toBeNull();
});

test("hearing of the same turn twice changes nothing, but the same slot in the next round is a new turn", () => {
  const table = follow(standard(), 1, "warrior");
  const { state } = table;
  expect(follow(table, 1, "warrior").state).toEqual(state);
  expect(follow(table, 2, "warrior").who("turnStarted")).toEqual(["warrior", "warrior"]);
});

test("no turn opens before the first round, or for a slot that nobody holds", () => {
  expect([follow(standard(), 0, "warrior"), follow(standard(), 1, "ghost")].map(activations)).toEqual([[], []]);
  expect(follow(follow(standard(), 1, "warrior"), 1, null).who("turnEnded")).toEqual(["warrior"]);
});

test("stepping back takes away the turn that was under way, without ending it, and keeps the rest", () => {
  const table = standard({ pcs: party });
  for (const slot of ["a", "b", "ogre"]) follow(table, 1, slot);
  expect(activations(follow(table, 1, "b", true))).toEqual(["1 a", "1 b"]);
  expect(table.who("turnEnded")).toEqual(["a", "b"]);
  for (const slot of ["a", "b"]) follow(table, 2, slot);
  expect(activations(follow(table, 1, "ogre"))).toEqual(["1 a", "1 b", "2 a", "1 ogre"]);
  expect(table.seen("turnEnded").filter(({ round }) => round === 2)).toMatchObject([{ character: "a" }]);
});
