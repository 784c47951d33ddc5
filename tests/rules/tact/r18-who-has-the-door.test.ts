import { expect, test } from "vitest";
import { hasDoor } from "../../../src/rules/tact/standing";
import { skirmish } from "./support/builder";

test("a foe falls at 0 HP", () => {
  const table = skirmish().hit("beastman", 6);
  expect([table.standing("beastman"), table.hp("beastman")]).toEqual(["dead", -2]);
});

test("the GM can give a foe the Door, and rolls for it without being asked to tap", () => {
  const table = skirmish().gm("giveDoor", "beastman", { on: true }).hit("beastman", 6);
  expect([table.standing("beastman"), table.asked("beastman")]).toEqual(["active", false]);
  expect(table.hit("beastman", 1).owed("beastman")).toBe(1);
});

test("the GM can take it from a character", () => {
  expect(
    skirmish({ rows: { farmer: { door: false } } })
      .hit("farmer", 4)
      .standing("farmer"),
  ).toBe("dead");
});

test.each([
  ["everyone", 0, "active"],
  ["levelled", 0, "dead"],
  ["levelled", 1, "active"],
  ["nobody", 5, "dead"],
])("with the Door set to %s, a level-%i character at 0 HP is %s", (door, level, standing) => {
  const table = skirmish({ options: { door }, actorStates: { farmer: { level } } });
  expect(table.hit("farmer", 4).standing("farmer")).toBe(standing);
});

test("with no Stamina to roll against there is no Door", () => {
  expect(
    skirmish({ actorStates: { farmer: { score: null } } })
      .hit("farmer", 4)
      .standing("farmer"),
  ).toBe("dead");
});

test("someone whose HP is unknown takes part, and never falls by it", () => {
  const table = skirmish({ actorStates: { farmer: { hp: null } } });
  expect([table.standing("farmer"), table.asked("farmer")]).toEqual(["active", false]);
  expect(hasDoor(table, table.character("farmer"))).toBe(false);
});

test("a change to the setting waits for the next fight", () => {
  const table = skirmish().hit("farmer", 4).tapOut("farmer").hit("cooper", 4);
  table.meanwhile(({ options }) => (options.door = "nobody"));
  expect(["farmer", "cooper"].map(table.standing)).toEqual(["tapped", "active"]);
});
