import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

const cautious = (hp, setup = {}) =>
  skirmish({ actorStates: { farmer: { orders: { kind: "tapOut", hp } } }, ...setup });

test("an order to tap out at or under 2 HP fires on the hit that gets there", () => {
  const table = cautious(2).hit("farmer", 1);
  expect(table.standing("farmer")).toBe("active");
  expect(table.hit("farmer", 1).news()).toEqual([
    "hit farmer",
    "orderObeyed farmer",
    "tappedOut farmer",
    "steppedIn cooper",
  ]);
});

test("it does not fire merely because they are that low", () => {
  expect(cautious(2).set("farmer", { hp: 1 }).nextRound().standing("farmer")).toBe("active");
});

test("but it does at 0 HP, however they got there, with no question asked", () => {
  const table = cautious(0).set("farmer", { hp: 0 });
  expect(table.standing("farmer")).toBe("tapped");
  expect(table.events).toContainEqual({ type: "reachedDoor", character: "farmer", asked: false });
});

test("it waits for the blows already aimed, and no others (T7)", () => {
  const table = cautious(3).threaten("farmer").threaten("farmer").threaten("farmer").hit("farmer", 1);
  expect(table.news()).toEqual(["hit farmer", "orderObeyed farmer", "waiting farmer"]);
  expect(table.threaten("farmer").hit("farmer", 1).hit("farmer", 1).standing("farmer")).toBe("tapped");
});

test("a final character fights on (T8)", () => {
  expect(
    cautious(3, { seats: [["farmer"]] })
      .hit("farmer", 1)
      .news(),
  ).toEqual(["hit farmer"]);
});

test("orders mean nothing on the bench, or in the GM's seat", () => {
  const orders = { kind: "tapOut", hp: 3 };
  const table = skirmish({ actorStates: { cooper: { orders }, beastman: { orders } } });
  expect(table.hit("cooper", 1, { anyway: true }).standing("cooper")).toBe("passive");
  expect(table.hit("beastman", 1).standing("beastman")).toBe("active");
});

test("an order to stand skips the question", () => {
  const table = skirmish({ actorStates: { farmer: { orders: { kind: "stand" } } } }).hit("farmer", 4);
  expect(table.hit("farmer", 1).owed("farmer")).toBe(1);
});

test("an order that is waiting lapses if the last spare is lost meanwhile (R12)", () => {
  const table = cautious(3).threaten("farmer").threaten("farmer").hit("farmer", 1).kill("cooper").kill("smith");
  expect(table.nextTurn().news()).toEqual(["waitCancelled farmer"]);
});

test("an order does not fire on HP that can no longer be read", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 1);
  expect(table.set("farmer", { hp: null, orders: { kind: "tapOut", hp: 2 } }).standing("farmer")).toBe("active");
});

const TAP_AT_ZERO = { orders: { kind: "tapOut", hp: 0 } };

test("an order given while the question is open fires at once, and drops the held hits", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 1).set("farmer", TAP_AT_ZERO);
  expect([table.standing("farmer"), table.owed("farmer")]).toEqual(["tapped", 0]);
  expect(table.events).toContainEqual({ type: "orderObeyed", character: "farmer", order: "tapOut" });
});

test("so does one given after standing", () => {
  expect(atDoor().set("farmer", TAP_AT_ZERO).standing("farmer")).toBe("tapped");
});

test("an order to stand answers a question that is open, and lands the held hits", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 1);
  table.set("farmer", { orders: { kind: "stand" } });
  expect([table.asked("farmer"), table.owed("farmer")]).toEqual([false, 1]);
  expect(table.events).toContainEqual({ type: "orderObeyed", character: "farmer", order: "stand" });
});

test("a final character's order fires as soon as a spare arrives", () => {
  const table = cautious(0, { seats: [["farmer"]] }).hit("farmer", 4);
  expect(table.join("cooper", "p1").standing("farmer")).toBe("tapped");
});

test.each([
  ["a Switch-Out", (table) => table.switchOut("farmer", "smith")],
  ["a Tap-Out", (table) => table.tapOut("farmer", "smith")],
  ["a free pick", (table) => table.tapOut("farmer").repick("cooper", "smith")],
])("someone brought in at 0 HP by %s is asked, and their order waits for the next hit", (_, bringIn) => {
  const table = bringIn(skirmish({ actorStates: { smith: { hp: 0, ...TAP_AT_ZERO } } }));
  expect([table.look().standing("smith"), table.asked("smith")]).toEqual(["active", true]);
  expect([table.hit("smith", 1).standing("smith"), table.owed("smith")]).toEqual(["tapped", 0]);
});

test("someone who steps in unasked at 0 HP obeys their order", () => {
  const table = skirmish({ actorStates: { cooper: { hp: 0, ...TAP_AT_ZERO }, smith: { hp: 0 } } });
  expect(table.tapOut("farmer").standing("cooper")).toBe("tapped");
});

test("an order keeps the replacement that a waiting Switch-Out named, and so does a Tap-Out", () => {
  const waiting = () => cautious(3).threaten("farmer").switchOut("farmer", "smith");
  expect(waiting().hit("farmer", 1).order()).toEqual(["smith", "beastman"]);
  expect(waiting().tapOut("farmer").gm("clearThreat", "farmer").order()).toEqual(["smith", "beastman"]);
});

test("Stay in sets the order aside, until it is given again", () => {
  const table = atDoor().threaten("farmer").set("farmer", TAP_AT_ZERO).withdraw("farmer");
  expect(table.gm("clearThreat", "farmer").standing("farmer")).toBe("active");
  expect(table.set("farmer", { orders: null }).set("farmer", TAP_AT_ZERO).standing("farmer")).toBe("tapped");
});

test("an order does not redo the Tap-Out that the GM has undone", () => {
  expect(atDoor().set("farmer", TAP_AT_ZERO).undo().look().standing("farmer")).toBe("active");
});
