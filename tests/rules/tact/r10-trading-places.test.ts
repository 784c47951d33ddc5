import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

const spots = (table) => ["farmer", "cooper", "smith"].map((id) => table.body(id).position.x);

test("the newcomer trades places with the one who left", () => {
  expect(spots(skirmish())).toEqual([0, 1, 2]);
  expect(spots(skirmish().switchOut("farmer", "smith"))).toEqual([2, 1, 0]);
});

test("the dead stay where they fell, and their replacement takes the free space beside them", () => {
  const table = skirmish();
  table.snapshot.freeSpaceBeside = (corpse, _newcomer, actorStates) => ({ ...actorStates.get(corpse).position, x: -1 });
  expect(spots(table.kill("farmer"))).toEqual([0, -1, 2]);
  expect(spots(table.undo())).toEqual([0, 1, 2]);
});

test("with no free space beside the dead, nobody moves", () => {
  const table = skirmish();
  table.snapshot.freeSpaceBeside = () => undefined;
  expect(spots(table.kill("farmer"))).toEqual([0, 1, 2]);
});

test("a free pick takes the same spot in the line", () => {
  expect(skirmish().tapOut("farmer").repick("cooper", "smith").body("smith").position.x).toBe(0);
});

test.each([{ y: 5 }, { elevation: 10 }])("a difference of %o is enough to trade", (change) => {
  const position = { scene: "cave", x: 0, y: 0, elevation: 0, ...change };
  expect(
    skirmish({ actorStates: { cooper: { position } } })
      .tapOut("farmer")
      .body("farmer").position,
  ).toEqual(position);
});

test("a world setting leaves tokens where they are", () => {
  expect(skirmish({ options: { tradePlaces: false } }).tapOut("farmer").steps).toEqual([]);
});

test("nobody trades places with someone on another scene", () => {
  const position = { scene: "village", x: 7, y: 7, elevation: 0 };
  expect(skirmish({ actorStates: { cooper: { position } } }).tapOut("farmer").steps).toEqual([]);
});
