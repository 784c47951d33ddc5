import { expect, test } from "vitest";
import { end } from "../../../src/rules/tact/ending";
import { atDoor, skirmish } from "./support/builder";

test("held hits land, then owed rolls are made, then the point is charged", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 1).dice(5);
  expect(table.end().farmer).toMatchObject({ standing: "active", losesScore: true });
  expect(table.news()).toEqual(["hit farmer", "rollOwed farmer", "rolled farmer", "ended"]);
});

test("a last roll can kill, and nobody steps in", () => {
  const table = atDoor().hit("farmer", 1).hit("farmer", 1).dice(20);
  expect(table.end()).toMatchObject({
    farmer: { standing: "dead", losesScore: false },
    cooper: { standing: "passive" },
  });
  expect(table.steps).toEqual([{ kind: "dead", character: "farmer", to: true }]);
});

test("a waiting tap lapses, so nobody bleeds for it", () => {
  expect(atDoor().threaten("farmer").tapOut("farmer").end().farmer).toMatchObject({ standing: "active", bleeds: null });
});

test("someone who died since the last look is not hit or rolled for", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 1);
  table.body("farmer").dead = true;
  table.end();
  expect(table.news()).toEqual(["died farmer", "ended"]);
});

test("fallen foes are left with the dead status, and players' characters to the game system", () => {
  const table = skirmish({ options: { door: "nobody" } })
    .hit("beastman", 4)
    .hit("farmer", 4);
  table.end();
  expect(table.steps).toEqual([{ kind: "dead", character: "beastman", to: true }]);
});

test("a fight cannot end until the die is cast for a roll that is owed", () => {
  const table = atDoor().hit("farmer", 1);
  expect([end(table, []).kind, end(table, [], [5]).kind]).toEqual(["needsDie", "ended"]);
});

test("a standing order that a last hit sets off is not announced as waiting", () => {
  const table = skirmish().hit("farmer", 4).hit("farmer", 1).threaten("farmer");
  table
    .set("farmer", { orders: { kind: "tapOut", hp: 0 } })
    .dice(5)
    .end();
  expect(table.news()).toEqual(["hit farmer", "rollOwed farmer", "rolled farmer", "ended"]);
});
