import { expect, test } from "vitest";
import { seededDice } from "../../../src/rules/forecast/dice";
import { Simulation } from "../../../src/rules/forecast/simulation";

/** A fighter with a fixed initiative, who deals `damage` with every attack. */
const one = (id, initiative, damage = 0, more = {}) => ({ id, initiative, damage, ...more });

/** Who attacks in each of the first rounds. Everyone has 1 HP. */
function roundsOf(seats, foes, rules = {}, count = 2) {
  const rounds = [];
  const fighter = ({ initiative, damage, ...each }) => ({
    ...{ hp: 1, ac: 0, score: null, level: 0, door: null, orders: null, initiative: () => initiative, ...each },
    arm: () => [(_dice, _target, round) => ((rounds[round - 1] ??= []).push(each.id), damage)],
  });
  const table = { seats: seats.map((roster) => roster.map(fighter)), foes: foes.map(fighter) };
  const usual = { tact: true, policy: "tap", door: "everyone", extraFoeSlots: 0, round: 0 };
  const simulation = new Simulation({ ...table, ...usual, ...rules }, seededDice(1));
  simulation.start();
  while (simulation.step());
  return rounds.slice(0, count).map((round) => round.join(" "));
}

test("a boss's extra turn comes and goes with it", () => {
  const boss = one("boss", 5, 0, { hp: 2, extraTurns: [{ initiative: () => 20, acted: false }] });
  const rounds = roundsOf([[one("hero", 10, 1)]], [one("guard", 5), boss, one("rat", 5, 0, { hp: 9 })], {}, 4);
  expect(rounds).toEqual(["hero boss", "boss hero boss", "boss hero rat", "hero rat"]);
});

test("a group shares a slot, and is replaced when all of it is gone", () => {
  const minion = (id) => one(id, 20, 0, { group: { kind: "minion", size: 2 } });
  const rounds = roundsOf([[one("hero", 10, 1)]], [minion("m"), one("elite", 1), minion("m"), minion("last")], {}, 4);
  expect(rounds).toEqual(["m m hero", "m hero", "elite hero", "last hero"]);
});

const PARTY = [[one("a", 3)], [one("b", 2)], [one("c", 1)]];
const FOES = [one("x", 9), one("y", 8), one("z", 7)];

test.each([
  [undefined, "x y z a b c"],
  [{ players: Infinity, foes: Infinity }, "a b c x y z"],
  [{ players: 2, foes: 1 }, "a b x c y z"],
])("with the sides alternating as %j, a round goes %s", (alternate, order) => {
  expect(roundsOf(PARTY, FOES, { alternate }, 1)).toEqual([order]);
});

test("without TACT everyone fights at once, but a held wave still waits", () => {
  const foes = [one("wave", 20, 0, { wave: 1 }), one("guard", 1)];
  expect(roundsOf([[one("a", 9, 1), one("b", 0)]], foes, { tact: false })).toEqual(["a b", "wave a"]);
});

test("a surprised side has no turns in round 1", () => {
  expect(roundsOf([[one("hero", 1)]], [one("foe", 9)], { surprised: "foes" })).toEqual(["hero", "foe hero"]);
});

test("a companion acts on its partner's turn, is nobody's spare, and takes a turn of its own without TACT", () => {
  const seats = [[one("horse", 9, 0, { alongside: "knight" }), one("knight", 1), one("squire", 0)]];
  expect(roundsOf(seats, [one("foe", 5)], {}, 1)).toEqual(["foe knight horse"]);
  expect(roundsOf(seats, [one("foe", 5)], { tact: false }, 1)).toEqual(["horse foe knight squire"]);
});
