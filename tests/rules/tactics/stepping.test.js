import { expect, test } from "vitest";
import { enemy, fight, warrior } from "./table";

const standard = (options) => fight({ rounds: { type: "standard" }, begin: false, ...options });
const follow = (round, slot, back) => ({ type: "follow", round, slot, back });

test("Escalation starts at 0, rises each round and stops at 6", () => {
  const table = fight();
  const levels = [table.now.escalation, ...Array.from({ length: 7 }, () => table.do("nextRound").now.escalation)];
  expect(levels).toEqual([0, 1, 2, 3, 4, 5, 6, 6]);
  expect(table.do("configure", null, { escalates: false }).now.escalation).toBe(0);
});

test("Escalation is added for PCs only", () => {
  const table = fight().do("nextRound").go("warrior").use("warrior", "shield-bash", ["ogre"], [3, 3, 4]).end();
  table.go("ogre").use("ogre", "elite-attack", ["warrior"], [3, 3, 4]);
  expect(table.seen("powerRolled").map(({ outcome }) => outcome.roll.total)).toEqual([11, 10]);
});

test("Next Round, Previous Round, Next Round is one advance", () => {
  const once = fight().give("ogre", { type: "slowed" }, "nextRound").do("nextRound");
  const thrice = fight()
    .give("ogre", { type: "slowed" }, "nextRound")
    .do("nextRound")
    .do("previousRound")
    .do("nextRound");
  expect(thrice.events).toEqual(once.events);
  expect([thrice.now.escalation, thrice.statuses("ogre")]).toEqual([1, ["slowed"]]);
});

test("Previous Turn across a round's end reopens the last turn, and nothing repeats", () => {
  const table = fight().turn("warrior").go("ogre").do("interact", "ogre").end().go("warrior");
  const before = table.events.length;
  expect(table.do("previousTurn").now).toMatchObject({ round: 1, acting: { slots: ["ogre"] } });
  expect(table.of("ogre").actionsLeft).toBe(1);
  expect(table.end().go("warrior").now.round).toBe(2);
  expect(table.events).toHaveLength(before);
});

test("a turn taken back and taken again gives no fresh actions", () => {
  const table = fight().go("warrior").do("interact", "warrior").do("previousTurn");
  expect(table.objection({ type: "previousTurn" })).toBe("nothingEarlier");
  expect(table.go("warrior").of("warrior").actionsLeft).toBe(1);
});

test("after a round ended by mistake, whoever was passed over still gets a turn", () => {
  const table = fight({ pcs: { a: warrior(), b: warrior() } })
    .turn("a")
    .do("nextRound")
    .do("previousRound")
    .turn("b");
  expect(table.who("turnEnded")).toEqual(["a", "b"]);
});

test("standard initiative follows the host, and stepping back repeats nothing", () => {
  const table = standard()
    .send(follow(1, "warrior"))
    .send(follow(1, "ogre"))
    .send(follow(1, "warrior", true));
  expect([table.of("warrior").acting, table.of("ogre").acted, table.who("turnEnded")]).toEqual([
    true,
    false,
    ["warrior"],
  ]);
  table.send(follow(1, "ogre")).send(follow(2, "warrior")).send(follow(1, "ogre")).send(follow(2, "warrior"));
  expect(table.who("turnStarted")).toEqual(["warrior", "ogre", "warrior"]);
  expect([table.seen("roundEnded").length, table.now.escalation]).toEqual([1, 1]);
});

test("under standard initiative a Prime takes both actions at once", () => {
  const table = standard({ foes: { boss: enemy("prime") } }).send(follow(1, "boss"));
  expect(table.do("interact", "boss").do("interact", "boss").of("boss").actionsLeft).toBe(0);
  expect(table.objection({ type: "endTurn" })).toBe("hostKeepsOrder");
});
