import { expect, test } from "vitest";
import { exactOdds } from "./exact-odds";
import { fighter, forecastOf, many, tableOf } from "./support";

const peasant = (changes = {}) => fighter({ hp: 2, stamina: 11, attack: 3, damage: "1d3", ...changes });
const goblin = (changes = {}) => fighter({ hp: 1, ac: 12, attack: 4, damage: "1d4-1", initiative: 2, ...changes });

const TABLES = {
  "a duel": { seats: [[peasant({ hp: 4 })]], foes: [goblin({ hp: 5 })] },
  "a roster against a queue": {
    seats: [[peasant({ initiative: 6 }), peasant({ stamina: 3 }), peasant({ stamina: undefined })]],
    foes: [goblin({ hp: 3 }), goblin({ damage: "1d6" })],
  },
  "two seats, whose loss closes a foe slot": {
    seats: [[peasant({ hp: 1, stamina: 0 })], [peasant({ hp: 1, stamina: 20, initiative: -3 })]],
    foes: [goblin(), goblin({ initiative: 0 }), goblin({ attack: 9 })],
  },
};

const cases = Object.keys(TABLES).flatMap((name) => [
  [name, true, "tap"],
  [name, true, "stand"],
  [name, false, "tap"],
]);

test.each(cases)("%s (TACT: %s, policy: %s) is within the margin of its exact odds", (name, tact, policy) => {
  const table = { ...TABLES[name], tact, policy };
  const forecast = forecastOf(tableOf(table), 30_000);
  for (const [figure, exact] of Object.entries(exactOdds(table))) {
    // Twice the margin is four standard errors.
    expect(Math.abs(forecast[figure] - exact), figure).toBeLessThanOrEqual(2 * forecast.margin[figure] + 1e-5);
  }
});

test("the exact odds agree with a duel worked out by hand", () => {
  // Each hits half the time and kills with one blow. The first to strike wins 2 in 3, and a round ends it 3 times in 4.
  const [hero, foe] = [fighter({ hp: 1, initiative: 20 }), fighter({ hp: 1 })];
  const odds = exactOdds({ seats: [[hero]], foes: [foe], tact: false, policy: "tap" });
  expect(odds.wipe).toBeCloseTo(1 / 3, 5);
  expect(odds.meanRounds).toBeCloseTo(4 / 3, 5);
  expect(odds.meanTurns).toBeCloseTo(2, 5);
});

test("the margin holds the exact value about 19 times in 20", () => {
  const table = { ...TABLES["a duel"], tact: true, policy: "tap" };
  const exact = exactOdds(table);
  const forecasts = Array.from({ length: 300 }, (_, seed) => forecastOf(tableOf(table), 200, seed));
  for (const figure of ["wipe", "meanRounds"]) {
    const held = forecasts.filter((each) => Math.abs(each[figure] - exact[figure]) <= each.margin[figure]);
    expect(held.length / 300).toBeGreaterThan(0.91);
    expect(held.length / 300).toBeLessThan(0.99);
  }
});

test("the charts and the risks add up to the means", () => {
  const { deaths, rounds, risks, ...means } = forecastOf(tableOf({ ...TABLES["a roster against a queue"] }));
  const mean = (shares) => shares.reduce((sum, share, value) => sum + share * value, 0);
  expect(mean(deaths)).toBeCloseTo(means.meanDeaths, 9);
  expect(mean(rounds)).toBeCloseTo(means.meanRounds, 9);
  expect(risks.reduce((sum, { dies }) => sum + dies, 0)).toBeCloseTo(means.meanDeaths, 9);
  expect(risks[0]).toMatchObject({ character: "seats.0.2", tapsOut: 0 });
});

test("a fight that cannot end is cut off, and a hundred of them are enough", () => {
  const forecast = forecastOf(tableOf({ seats: [many(1, { hp: 1e9 })], foes: many(1, { hp: 1e9 }) }), 1e6);
  expect(forecast).toMatchObject({ fights: 100, cutOff: 1, wipe: 0, meanRounds: 1000 });
});
