import fc from "fast-check";
import { expect, test } from "vitest";
import { burn } from "../../../src/rules/tact/luck";
import { chanceToSurvive, chanceWithLuck } from "../../../src/rules/tact/odds";
import { melee } from "./support/builder";

const luck = (points, worth: number | object = 1, shares = false) => ({ luck: { points, worth, shares } });
const halfling = (points) => luck(points, 2, true);
const thief = (points) => luck(points, { faces: 4 });

/** The farmer, with Stamina 11, stands at 0 HP and owes a roll. The elf is the other seat's Active character. */
const owing = (farmer, { others = {}, options = {}, ...setup } = {}) =>
  melee({ actorStates: { farmer: { score: 11, ...farmer }, ...others }, options: { luck: true, ...options }, ...setup })
    .hit("farmer", 4)
    .stand("farmer")
    .hit("farmer", 1);
const pointsOf = (table, id = "farmer") => table.body(id).luck.points;

test("a failed roll that Luck could turn asks first, and burning spends the least that saves", () => {
  const table = owing(luck(9)).roll("farmer", 14);
  expect(table.character("farmer").failedRoll).toEqual({ die: 14, score: 11, short: 3 });
  expect(table.standing("farmer")).toBe("active");
  table.burnLuck("farmer");
  expect([pointsOf(table), table.hp("farmer"), table.owed("farmer")]).toEqual([6, 0, 0]);
  expect(() => table.burnLuck("farmer")).toThrow("noFailedRoll");
  expect(table.end().farmer).toMatchObject({ standing: "active", losesScore: true });
});

test("accepting death spends nothing, and the next character steps in", () => {
  const table = owing(luck(9)).roll("farmer", 14).acceptDeath("farmer");
  expect(table.news()).toEqual(["deathAccepted farmer", "died farmer", "steppedIn cooper"]);
  expect(pointsOf(table)).toBe(9);
});

test.each([
  ["with the setting off", luck(9), 14, { options: { luck: false } }],
  ["on a natural 20", luck(18), 20, {}],
  ["with too little Luck", luck(2), 14, {}],
  ["under an order to keep it", { ...luck(9), luckOrder: "keep" }, 14, {}],
  ["when the only halfling is on a bench", luck(0), 14, { others: { dwarf: halfling(9) } }],
])("nobody is asked %s", (_when, farmer, die, setup) => {
  const table = owing(farmer, setup).roll("farmer", die);
  expect([table.standing("farmer"), pointsOf(table)]).toEqual(["dead", farmer.luck.points]);
});

test("a die that is lowered to 1 survives at Stamina 0, and restores no HP", () => {
  const table = owing({ ...luck(9), score: 0 })
    .roll("farmer", 4)
    .burnLuck("farmer");
  expect([table.standing("farmer"), table.hp("farmer"), pointsOf(table)]).toEqual(["active", 0, 6]);
});

test("a halfling's points count double", () => {
  expect(pointsOf(owing(halfling(9)).roll("farmer", 14).burnLuck("farmer"))).toBe(7);
});

test("a thief rolls a Luck die for each point, and stops as soon as the roll is saved or out of reach", () => {
  const saved = owing(thief(9)).roll("farmer", 16).burnLuck("farmer", 2, 3);
  expect([saved.standing("farmer"), pointsOf(saved)]).toEqual(["active", 7]);
  const lost = owing(thief(2)).roll("farmer", 18).burnLuck("farmer", 1);
  expect([lost.standing("farmer"), pointsOf(lost)]).toEqual(["dead", 1]);
});

test("Fleeting Luck goes first, and Undo gives both back, on top of any gained since", () => {
  const table = owing(luck(9), { fleetingLuck: { p1: 2, p2: 5 } })
    .roll("farmer", 14)
    .burnLuck("farmer");
  expect([pointsOf(table), table.snapshot.fleetingLuck]).toEqual([8, { p1: 0, p2: 5 }]);
  table.meanwhile((snapshot) => (snapshot.fleetingLuck = { p1: 1, p2: 5 })).undo();
  expect([pointsOf(table), table.snapshot.fleetingLuck.p1]).toEqual([9, 3]);
  expect(table.character("farmer").failedRoll.short).toBe(3);
});

test("an Active halfling's player may pay, in whole or in part", () => {
  const whole = owing(luck(0), { others: { elf: halfling(9) } }).roll("farmer", 14);
  expect(() => whole.by("p1").shareLuck("elf", "farmer")).toThrow("notYours");
  expect([pointsOf(whole.shareLuck("elf", "farmer"), "elf"), whole.owed("farmer")]).toEqual([7, 0]);

  const part = owing(luck(3), { others: { elf: halfling(1) } }).roll("farmer", 16);
  expect(() => part.burnLuck("farmer")).toThrow("notEnoughLuck");
  part.shareLuck("elf", "farmer").burnLuck("farmer");
  expect([part.standing("farmer"), pointsOf(part), pointsOf(part, "elf")]).toEqual(["active", 0, 0]);
});

test("the first halfling to pay is the party's only lucky charm", () => {
  const table = owing(luck(0), { others: { elf: halfling(9), dwarf: halfling(9) } });
  table.roll("farmer", 14).shareLuck("elf", "farmer").tapOut("elf");
  expect(table.hit("farmer", 1).roll("farmer", 14).standing("farmer")).toBe("dead");
});

test("a standing order burns at once", () => {
  const table = owing({ ...luck(9), luckOrder: "burn" }).roll("farmer", 14);
  expect([table.news(), pointsOf(table)]).toEqual([["rolled farmer", "luckBurned farmer"], 6]);
});

test("the question outlasts turns, healing and its player's absence, and later hits wait behind it", () => {
  const table = owing(luck(9)).roll("farmer", 14).hit("farmer", 1).nextTurn().nextRound();
  table.gm("heal", "farmer", { amount: 2 }).send({ type: "absent", seat: "p1" });
  expect(() => table.tapOut("farmer")).toThrow("owesRoll");
  expect(table.by("gm").burnLuck("farmer").news()).toEqual(["luckBurned farmer", "rollOwed farmer"]);
  expect(table.roll("farmer", 12).character("farmer").failedRoll.short).toBe(1);
});

test("with rolls made at once, the next follows the answer", () => {
  const table = owing(luck(9)).roll("farmer", 14);
  table.snapshot.options.autoRoll = true;
  expect(table.hit("farmer", 1).burnLuck("farmer", 5).owed("farmer")).toBe(0);
});

test("the GM can dismiss the failed roll, and Undo of the roll takes its question away", () => {
  const dismissed = owing(luck(9)).roll("farmer", 14).gm("dismissRoll", "farmer");
  expect([dismissed.owed("farmer"), dismissed.character("farmer").failedRoll]).toEqual([0, undefined]);
  const undone = owing(luck(9)).roll("farmer", 14).undo();
  expect([undone.owed("farmer"), undone.character("farmer").failedRoll]).toEqual([1, undefined]);
});

test("the question outlives the fight, and rolls that fail as it ends are added to it", () => {
  const table = owing(luck(9), { others: { elf: halfling(1) } })
    .roll("farmer", 14)
    .hit("farmer", 1)
    .hit("farmer", 1);
  expect(table.dice(3, 13).end().farmer).toMatchObject({
    standing: "active",
    failedRoll: { die: 13, score: 11, short: 5, charms: ["elf"] },
  });
  const hopeless = owing(luck(4)).roll("farmer", 14).hit("farmer", 1);
  const { standing, failedRoll } = hopeless.dice(13).end().farmer;
  expect([standing, failedRoll, pointsOf(hopeless)]).toEqual(["dead", undefined, 4]);
});

test("a standing order also answers as the fight ends", () => {
  const table = owing({ ...luck(9), luckOrder: "burn" }, { fleetingLuck: { p1: 1 } }).hit("farmer", 1);
  expect(table.dice(14, 13).end().farmer.failedRoll).toBeUndefined();
  expect([pointsOf(table), table.snapshot.fleetingLuck.p1]).toEqual([5, 0]);
});

test("a burn never spends more than there is, nor a point that it could have kept", () => {
  const purses = fc.record({ fleeting: fc.nat(4), points: fc.nat(9), worth: fc.constantFrom(1, 2) });
  const property = fc.property(purses, fc.integer({ min: 1, max: 18 }), (purse, short) => {
    const { fleeting, points, lowered, result } = burn(purse, short, 0, () => 0);
    expect(result).toBe(purse.fleeting + purse.points * purse.worth >= short ? "saved" : "dies");
    expect(fleeting).toBe(Math.min(purse.fleeting, short));
    expect(points).toBeLessThanOrEqual(purse.points);
    expect(lowered - (points > 0 ? purse.worth : 1)).toBeLessThan(short);
  });
  fc.assert(property, { seed: 1 });
});

test("the odds count what Luck could save", () => {
  const purse = (points, worth: number | object = 1, fleeting = 0) => ({ points, worth, fleeting });
  expect(chanceWithLuck(11, 1, purse(3))).toBeCloseTo(14 / 20);
  expect(chanceWithLuck(11, 1, purse(2, 2, 1))).toBeCloseTo(16 / 20);
  expect(chanceWithLuck(11, 1, purse(18))).toBeCloseTo(19 / 20);
  expect(chanceWithLuck(11, 1, purse(1, { faces: 4 }))).toBeCloseTo((11 + 1 + 3 / 4 + 2 / 4 + 1 / 4) / 20);
  expect(chanceWithLuck(11, 4, purse(0))).toBeCloseTo(chanceToSurvive(11, 4));
  // A 1; or 2 to 11 and then 12 or under; or a 12, which spends the point, and then 11 or under.
  expect(chanceWithLuck(11, 2, purse(1))).toBeCloseTo((20 + 10 * 12 + 11) / 400);
});
