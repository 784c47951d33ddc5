import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

test.each([{ hp: -6 }, { dead: true }, { hp: -6, dead: true, level: 3 }])("%o stays dead, and unannounced", (body) => {
  const table = skirmish({ actorStates: { farmer: body } });
  expect([table.standing("farmer"), table.standing("cooper")]).toEqual(["dead", "active"]);
  expect([table.news(), table.steps]).toEqual([["began"], []]);
  expect(table.end().farmer).toMatchObject({ standing: "dead", deadOnArrival: true });
});

test("a dead latecomer stays dead too, and a further hit does not raise them to 0", () => {
  const table = skirmish().join("miller", "p1", { hp: -2 }).hit("miller", 1);
  expect([table.standing("miller"), table.hp("miller")]).toEqual(["dead", -3]);
});

test("the GM can heal someone who came in dead", () => {
  const table = skirmish({ actorStates: { cooper: { hp: -6 } } }).set("cooper", { hp: 2 });
  expect(table.standing("cooper")).toBe("passive");
});

test.each([{ hp: 0 }, { hp: -2, level: 1 }])("the GM is told of %o, and can mark them dead", (body) => {
  const table = skirmish({ actorStates: { cooper: body } });
  expect(table.events).toContainEqual({ type: "foundDown", character: "cooper", hp: body.hp });
  expect(table.kill("cooper").body("cooper").dead).toBe(true);
});

test("nothing is said of someone whom an earlier fight left at 0 HP", () => {
  expect(skirmish({ actorStates: { cooper: { hp: 0 } }, rows: { cooper: { leftAtZero: true } } }).news()).toEqual([
    "began",
  ]);
});

const bleeding = (setup = {}) =>
  skirmish({
    actorStates: { cooper: { hp: 0, level: 3 } },
    rows: { cooper: { bleeding: 2, leftAtZero: true } },
    ...setup,
  });

test("whoever is bleeding out at Begin has the same time left at the end", () => {
  expect(bleeding().nextRound().nextRound().nextRound().end().cooper.bleeds).toBe(2);
});

test("without the Door they take no part, and do not die of it", () => {
  const table = bleeding({ options: { door: "nobody" } });
  expect([table.standing("cooper"), table.end().cooper.bleeds]).toEqual(["incapacitated", 2]);
});

test("healing stops it", () => {
  expect(bleeding().set("cooper", { hp: 1 }).set("cooper", { hp: 0 }).end().cooper.bleeds).toBe(null);
});
