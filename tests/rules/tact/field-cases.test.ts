import { expect, test } from "vitest";
import { fight } from "./support/builder";

// Faults that other combat modules have shipped, as far as the rules can meet them.
const field = (setup = {}) =>
  fight({
    seats: [
      ["A1", "A2", "A3"],
      ["B1", "B2"],
    ],
    foes: ["G1", "G2", "G3"],
    rows: { A1: { initiative: 20 }, G1: { initiative: 15 }, B1: { initiative: 10 }, G2: { initiative: 5 } },
    ...setup,
  });

const turnsOf = (table, count) => Array.from({ length: count }, () => table.nextTurn().turn().join(" "));

test("a living Active opens each round, though the best initiative is a Passive's or a corpse's", () => {
  const table = field({
    rows: { A3: { initiative: 300 }, B1: { initiative: 200 } },
    actorStates: { B1: { dead: true } },
  });
  expect(table.turn()).toEqual([1, "A1"]);
  expect(turnsOf(table, 4).at(-1)).toBe("2 A1");
});

test("Previous Turn across a round's start goes to the prior slot, and no roll repeats", () => {
  const table = field().hit("A1", 4).stand("A1").hit("A1", 1).dice(5).nextRound();
  expect(table.previousTurn().turn()).toEqual([1, "G2"]);
  expect(table.nextTurn().news()).toEqual([]);
});

test("after a switch nobody gains or loses a turn", () => {
  const table = field().switchOut("A1", "A2");
  expect(table.turn()).toEqual([1, "G1"]);
  expect(turnsOf(table, 3)).toEqual(["1 B1", "1 G2", "2 A2"]);
});

test("with everyone dead, the fight comes to rest", () => {
  const table = field();
  for (const body of table.snapshot.actorStates.values()) body.dead = true;
  const atRest = table.look().nextTurn().fight;
  expect([table.look().fight, table.steps, table.events]).toEqual([atRest, [], []]);
});

test("adding a foe and editing an initiative leave the turn where it is, and end nothing", () => {
  const table = field().threaten("A1").tapOut("A1").join("G4", "gm").setInitiative("B1", 30);
  expect([table.turn(), table.standing("A1")]).toEqual([[1, "A1"], "active"]);
});

test.each([
  ["switch", (table) => table.switchOut("A1", "A2")],
  ["tap", (table) => table.tapOut("A1")],
])("the same %s asked for twice happens once", (_, ask) => {
  const table = ask(field());
  expect(() => ask(table)).toThrow("notActive");
  expect(table.standing("A2")).toBe("active");
});

test("two people who click the same roll make one roll", () => {
  const table = field().hit("A1", 4).stand("A1").hit("A1", 1).roll("A1", 5);
  expect(() => table.by("gm").roll("A1", 20)).toThrow("noRollOwed");
});

test("B gets no button for A1, and a reason", () => {
  expect(field().by("p2").check({ type: "tapOut", character: "A1" })).toEqual({ ok: false, reason: "notYours" });
});

test("picking someone who has just been deleted gets a clear refusal, and the next is on offer", () => {
  const table = field();
  table.snapshot.actorStates.delete("A2");
  expect(table.check({ type: "switchOut", character: "A1", replacement: "A2" }).reason).toBe("replacementGone");
  expect(() => table.switchOut("A1", "A2")).toThrow("replacementGone");
  expect(table.tapOut("A1").standing("A3")).toBe("active");
});

test.each([
  ["damage", (table) => table.hit("G1", 4)],
  ["a sheet edit", (table) => table.set("G1", { hp: 0 })],
  ["the token HUD", (table) => table.set("G1", { dead: true })],
  ["the tracker's skull", (table) => table.kill("G1")],
])("a foe killed by %s is replaced once, even when the dead status follows", (_, kill) => {
  const table = kill(field({ foes: ["G1", "G2", "G3", "G4"] }));
  expect(table.news().filter((each) => each.startsWith("steppedIn"))).toEqual(["steppedIn G3"]);
  expect(table.set("G1", { dead: true }).news()).toEqual([]);
  expect([table.standing("G2"), table.hp("G2")]).toEqual(["active", 4]);
});

test("A1 at 2 HP takes 7: 0 HP, alive, no roll", () => {
  const table = field({ actorStates: { A1: { hp: 2 } } }).hit("A1", 7);
  expect([table.hp("A1"), table.standing("A1"), table.owed("A1")]).toEqual([0, "active", 0]);
});
