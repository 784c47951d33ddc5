import { expect, test } from "vitest";
import { enemy, fight, GM, many, ogre, PLAYER, turnOf, warrior } from "./table";

const pcs = { a: warrior(), b: warrior(), c: warrior() };
const popcorn = (turns = 1, activations = 1) => ({ type: "popcorn", turns, activations });

/** Plays a round in whatever order the rules ask for, and gives the sides' initials. */
function playRound(table) {
  const { round } = table.now;
  let sides = "";
  while (table.now.round === round) {
    const { sideUp, waitingGroups } = table.now;
    sides += sideUp[0];
    table.turn(...(sideUp === "pcs" ? [Object.keys(pcs).find((id) => !table.of(id).acted)] : waitingGroups[0]));
  }
  return sides;
}

test.each([
  [{ type: "phased" }, "pppeeeee"],
  [popcorn(1, 1), "pepepeee"],
  [popcorn(2, 1), "ppepeeee"],
  [popcorn(1, 2), "peepeepe"],
  [popcorn(2, 2), "ppeepeee"],
])("%j goes %s", (rounds, order) => {
  expect(playRound(fight({ pcs, foes: many("elite", 5), rounds }))).toBe(order);
});

test("PCs go on alone once the enemies are done", () => {
  expect(playRound(fight({ pcs, rounds: popcorn() }))).toBe("pepp");
});

test("an activation is 5 Swarm or 2 Minions, and a short group counts as one", () => {
  const table = fight({ foes: { ...many("swarm", 6), ...many("minion", 3) } }).turn("warrior");
  expect(table.now.waitingGroups.map((group) => group.length)).toEqual([5, 1, 2, 1]);
  expect(table.objection(turnOf("minion1", "minion2", "minion3"))).toBe("notOneActivation");
  expect(table.objection(turnOf("minion1", "swarm1"))).toBe("notOneActivation");
});

test("three Phased rounds with a Prime that acts twice rise by one each, with one turn each", () => {
  const table = fight({ pcs, foes: { boss: enemy("prime") } });
  for (const round of [2, 3, 4]) expect([playRound(table), table.now.round]).toEqual(["pppee", round]);
  const order = ["a", "b", "c", "boss"];
  expect(table.who("turnStarted")).toEqual([...order, ...order, ...order]);
  expect(table.who("turnEnded")).toEqual(table.who("turnStarted"));
});

test("those passed over get no events, and a Prime cut short still ends its turn", () => {
  const table = fight({ pcs, foes: { boss: enemy("prime") }, rounds: popcorn() })
    .turn("a")
    .turn("boss");
  expect(table.who("turnEnded")).toEqual(["a"]);
  expect(table.do("nextRound").who("turnEnded")).toEqual(["a", "boss"]);
  expect(table.who("turnStarted")).toEqual(["a", "boss"]);
});

test("a player is stopped from going out of order, where the GM is warned", () => {
  const table = fight({ pcs, rounds: popcorn() }).go("a");
  expect(table.objection(turnOf("b"))).toBe("turnUnderWay");
  expect(table.end().objection(turnOf("a"))).toBe("alreadyActed");
  expect(table.check(turnOf("b"))).toEqual({ ok: false, reason: "notYourSide" });
  expect(table.send(turnOf("b"), GM).warnings).toEqual(["notYourSide"]);
});

test("a player ends only their own turn, and cannot claim another's", () => {
  const table = fight().go("warrior").send({ type: "endTurn" }, PLAYER);
  expect(table.objection(turnOf("ogre"), PLAYER)).toBe("notYours");
  expect(table.go("ogre").objection({ type: "endTurn" }, PLAYER)).toBe("notYourTurn");
  expect(table.objection({ type: "nextRound" }, PLAYER)).toBe("gmOnly");
});

test("the same Popcorn claim arriving twice takes one turn", () => {
  const table = fight({ pcs, rounds: popcorn() });
  const claim = { ...turnOf("a"), step: table.now.step };
  expect(table.send(claim).check(claim, GM)).toEqual({ ok: false, reason: "stale" });
});

test("with everyone Defeated, ending the turn moves on one round", () => {
  expect(fight().hurt("warrior", 99).hurt("ogre", 99).end().now).toMatchObject({ round: 2, sideUp: null });
});

test("adding an enemy mid-turn leaves the turn where it is", () => {
  const table = fight().go("warrior");
  const before = table.events.length;
  expect(table.seat("late", "enemies", "late").of("warrior").acting).toBe(true);
  expect(table.events).toHaveLength(before);
});

test("characters with no sheet take turns, and enemy types group them", () => {
  const table = fight({ pcs: { farmer: null }, foes: { rat: null, bat: null, ogre: ogre() }, rounds: popcorn() });
  table.do("mark", "rat", { enemyType: "minion" }).do("mark", "bat", { enemyType: "minion" });
  table.do("mark", "ogre", { out: true }).turn("farmer");
  expect(table.now.waitingGroups).toEqual([["rat", "bat"]]);
  expect(table.turn("rat", "bat").now).toMatchObject({ round: 2, escalation: 1 });
});
