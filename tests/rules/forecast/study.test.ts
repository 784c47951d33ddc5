import { expect, test } from "vitest";
import { foeSlotsOf } from "../../../src/rules/forecast/set-ups";
import { Study } from "../../../src/rules/forecast/study";
import { finish, many, tableOf } from "./support";

const table = (changes = {}, foe = {}) =>
  tableOf({
    seats: [many(2, { stamina: 10 }), many(2, { stamina: 10 })],
    foes: many(4, { hp: 2, ...foe }),
    ...changes,
  });

const changesTo = (table) => new Study(table).changes.map(({ change }) => change);

test("only changes that can make a difference are tried", () => {
  expect(changesTo(table())).toEqual(["moreSlots", "fewerSlots", "nobody", "tap", "stand"]);
  expect(changesTo(table({ foes: many(1), extraFoeSlots: -5, door: "levelled" }))).toEqual(["everyone"]);
  const mixed = [many(1, { stamina: 9 }), many(1, { stamina: 9, level: 1 })];
  expect(changesTo(table({ seats: mixed }))).toEqual(expect.arrayContaining(["levelled", "nobody"]));
  expect(changesTo({ ...table(), round: 2 })).not.toContain("nobody");
});

test("players who always tap or always stand set their orders aside", () => {
  const study = new Study(table({ seats: [many(2, { stamina: 10, orders: { kind: "stand" } })] }), 300);
  finish(study.play());
  const tapOuts = (wanted) => study.changes.find(({ change }) => change === wanted).run.forecast.meanTapOuts;
  expect([study.withTact.forecast.meanTapOuts, tapOuts("stand")]).toEqual([0, 0]);
  expect(tapOuts("tap")).toBeGreaterThan(0.3);
});

test("each goal is offered the nearest set-up, and a goal that is already met changes nothing", () => {
  const study = new Study(table({ extraFoeSlots: 2 }, { attack: 4 }), 2000);
  function offerFor(goal) {
    finish(study.play(goal));
    expect(study.progress).toBe(1);
    return {
      slots: foeSlotsOf(study.offer.table),
      door: study.offer.table.door,
      deaths: study.offer.forecast.meanDeaths,
    };
  }
  expect(offerFor("gentle")).toMatchObject({ slots: 1, door: "everyone" });
  expect(offerFor("written")).toMatchObject({
    door: "nobody",
    deaths: expect.closeTo(study.without.forecast.meanDeaths, 0),
  });
  expect(offerFor("dangerous").deaths).toBeCloseTo(1, 0);

  const easy = new Study(table({ foes: many(2, { hp: 1, attack: -9 }) }), 200);
  finish(easy.play("gentle"));
  expect(easy.offer).toBe(easy.withTact);
});

test("a dangerous fight is not made by one that the party mostly loses", () => {
  // More slots would bring the deaths nearer to one in four, but only by overrunning the party.
  const funnel = table({ seats: Array(3).fill(many(4, { hp: 2, stamina: 10 })), foes: many(8, { hp: 2 }) });
  const study = new Study({ ...funnel, round: 1 }, 1000);
  finish(study.play("dangerous"));
  expect(study.offer.forecast.wipe).toBeLessThan(0.3);
});

test("the work pauses inside a long fight, and both kinds of fight have figures early", () => {
  const endless = new Study(table({ seats: [many(1, { hp: 1e9 })] }, { hp: 1e9 }));
  endless.play().next();
  expect(endless.withTact.forecast).toBeUndefined();

  const study = new Study(table());
  const work = study.play();
  for (let pause = 0; pause < 20; pause += 1) work.next();
  expect([study.withTact.forecast.fights, study.without.forecast.fights].every((count) => count < 100)).toBe(true);
});
