import { expect, test } from "vitest";
import { atDoor, lastStand, melee, skirmish } from "./support/builder";

const deciding = () => skirmish().hit("farmer", 4);
const holding = () => deciding().hit("farmer", 2);

test("on reaching 0 HP, a player who could tap out is asked", () => {
  expect(deciding().events).toContainEqual({ type: "reachedDoor", character: "farmer", asked: true });
  expect(lastStand().hit("farmer", 4).events).toContainEqual({
    type: "reachedDoor",
    character: "farmer",
    asked: false,
  });
});

test("so is one who enters at 0 HP, each time", () => {
  const table = atDoor().switchOut("farmer", "cooper").nextTurn().switchOut("cooper", "farmer");
  expect(table.asked("farmer")).toBe(true);
});

test("one whose tap is already waiting is not asked", () => {
  const table = skirmish().threaten("farmer").threaten("farmer").tapOut("farmer").hit("farmer", 4);
  expect(table.asked("farmer")).toBe(false);
});

test("the question blocks nobody and has no timer, and the GM can answer it", () => {
  const table = melee().nextTurn().hit("farmer", 4).nextTurn().nextTurn().nextTurn();
  expect(table.asked("farmer")).toBe(true);
  expect(table.by("gm").stand("farmer").asked("farmer")).toBe(false);
});

test("the GM is warned before attacking them, and an attack rolled anyway lands", () => {
  const table = melee().hit("farmer", 4).aim("beastman", "farmer", "elf");
  expect(table.warnings).toEqual(["targetDeciding"]);
  expect(table.hit("farmer", 1).owed("farmer")).toBe(1);
  expect(table.aim("brute", "elf").warnings).toEqual([]);
});

test("a friend may still cast a spell on them", () => {
  expect(melee().hit("farmer", 4).aim("elf", "farmer").news()).toEqual(["threatened farmer"]);
});

test("damage with no threat behind it is held, and tapping drops it", () => {
  const table = holding();
  expect(table.events).toEqual([{ type: "hitHeld", character: "farmer", amount: 2 }]);
  expect(table.tapOut("farmer").news()).toEqual(["tappedOut farmer", "steppedIn cooper"]);
});

test("a tap that waits for the turn's end still drops it", () => {
  const table = holding().threaten("farmer").tapOut("farmer").nextTurn();
  expect([table.standing("farmer"), table.owed("farmer")]).toEqual(["tapped", 0]);
});

test.each([
  ["standing", (table) => table.stand("farmer")],
  ["acting", (table) => table.miss("farmer", "beastman")],
  ["ending their turn", (table) => table.nextTurn()],
  ["switching", (table) => table.switchOut("farmer", "cooper")],
  ["losing the last spare", (table) => table.kill("cooper").kill("smith")],
  ["falling asleep", (table) => table.set("farmer", { helpless: true })],
])("%s lets it through", (_, close) => {
  expect(close(holding()).owed("farmer")).toBe(1);
});

test("being healed lets it through, against the new HP", () => {
  const table = holding().set("farmer", { hp: 3 });
  expect([table.hp("farmer"), table.owed("farmer")]).toEqual([1, 0]);
});

test("a switch waits for the roll that it let through", () => {
  const table = holding().switchOut("farmer", "cooper");
  expect(table.news()).toEqual(["waiting farmer", "hit farmer", "rollOwed farmer"]);
  expect(table.roll("farmer", 5).standing("farmer")).toBe("passive");
});

test("death drops it", () => {
  expect(holding().kill("farmer").news()).toEqual(["died farmer", "steppedIn cooper"]);
});

test("a Passive at 0 HP has no question to answer", () => {
  expect(() => skirmish({ actorStates: { cooper: { hp: 0 } } }).stand("cooper")).toThrow("notAtDoor");
});

test("a held hit on someone whose HP can no longer be read is told, and no more", () => {
  expect(holding().set("farmer", { hp: null }).news()).toEqual(["hit farmer"]);
});
