import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

const cautious = (hp, setup = {}) => skirmish({ bodies: { farmer: { orders: { kind: "tapOut", hp } } }, ...setup });

test("an order to tap out at or under 2 HP fires on the hit that gets there", () => {
  const table = cautious(2).hit("farmer", 1);
  expect(table.standing("farmer")).toBe("active");
  expect(table.hit("farmer", 1).news()).toEqual(["hit farmer", "tappedOut farmer", "steppedIn cooper"]);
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
  expect(table.news()).toEqual(["hit farmer", "waiting farmer"]);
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
  const table = skirmish({ bodies: { cooper: { orders }, beastman: { orders } } });
  expect(table.hit("cooper", 1, { anyway: true }).standing("cooper")).toBe("passive");
  expect(table.hit("beastman", 1).standing("beastman")).toBe("active");
});

test("an order to stand skips the question", () => {
  const table = skirmish({ bodies: { farmer: { orders: { kind: "stand" } } } }).hit("farmer", 4);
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
