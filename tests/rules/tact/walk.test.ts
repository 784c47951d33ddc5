import { expect, test } from "vitest";
import { Command } from "../../../src/rules/tact/commands";
import { chanceFrom } from "../../simulation/chance.js";
import { bundle } from "./walk/bundle.js";
import { stateOf, worldOf } from "./walk/state";
import { begin, everyMove, FACES, follow, isOpen } from "./walk/step";
import { walk } from "./walk/walk.js";

const DUEL = { seats: [["A1"]], foes: ["G1"] };
const PAIR = { seats: [["A1", "A2"]], foes: ["G1"] };
const OVERRIDES = ["undo", "recall", "remove", "seat", "giveDoor", "foeSlots"];

// `npm run walk` does the same for a larger table. The count changes only when the rules, or a state's fields, do.
test("no invariant breaks in any state of one seat of two against one foe, under any command", async () => {
  const { states, moves } = walk(await bundle(), PAIR);
  expect(states).toBe(7_131_648n);
  const commands = Command.options.map(({ entries }) => entries.type.literal);
  const unwalked = commands.filter((type) => !moves.some((move) => move.type === type));
  expect(unwalked.toSorted()).toEqual(OVERRIDES.toSorted());
});

/** Runs `act` once for each way that the dice it asks for could fall. */
function* forEachFall(act) {
  for (const falls = [[]]; falls.length > 0;) {
    const dice = falls.pop();
    let used = 0;
    yield act(() => {
      if (used === dice.length) {
        falls.push(...FACES.slice(1).map((face) => [...dice, face]));
        dice.push(FACES[0]);
      }
      return dice[used++];
    });
  }
}

test("walking sets of states finds as many as playing real worlds one at a time", async () => {
  const rules = await bundle();
  const start = begin(DUEL);
  const moves = [...everyMove(start)];
  const keyOf = (world) => Object.values(rules.plain.stateOf(world)).join();
  const worlds = new Map([[keyOf(start), start]]);
  for (const world of worlds.values()) {
    for (const move of moves.filter((each) => rules.plain.isOpen(world, each))) {
      for (const next of forEachFall((d20) => rules.plain.follow(world, move, d20))) {
        if (next && !worlds.has(keyOf(next))) worlds.set(keyOf(next), next);
      }
    }
  }
  expect(walk(rules, DUEL).states).toBe(BigInt(worlds.size));
  expect(worlds.size).toBe(17_856);
}, 600_000);

/** A world without what a state is said to leave out. */
function essenceOf({ fight, table, turns }) {
  const { round } = table;
  const characters = fight.characters.map((each) => ({ ...each, notes: [] }));
  const slots = fight.slots.map((slot) => ({
    ...slot,
    firstRound: Math.max(0, slot.firstRound - round),
    lastRound: slot.lastRound === round,
  }));
  const bodies = [...table.bodies].map(([id, body]) => ({ id, ...body, position: null, hp: Math.max(0, body.hp) }));
  return {
    fight: { ...fight, characters, slots, round: fight.round - round, turnsSeen: 0, history: [] },
    table: { ...table, bodies, round: 0 },
    turns: turns.map(({ slot }) => slot).sort(),
  };
}

test("a state keeps all else of a world", () => {
  const { pick } = chanceFrom(0);
  const start = begin({ seats: [...PAIR.seats, ["B1", "B2"]], foes: ["G1", "G2", "G3"] });
  const moves = [...everyMove(start)];
  for (let fights = 0; fights < 50; fights += 1) {
    let world = start;
    for (let played = 0; played < 60; played += 1) {
      const open = moves.filter((move) => isOpen(world, move));
      const type = pick(["hit", "hit", "nextTurn", pick(open).type, pick(open).type, pick(open).type]);
      world = follow(world, pick(open.filter((move) => move.type === type)), () => pick(FACES)) ?? world;
      expect(essenceOf(worldOf(start, stateOf(world)))).toEqual(essenceOf(world));
    }
  }
});

test.each([
  ["a 20 that spares", 'if (die === 1) return "rallies";', 'if (die === 20) return "stands"; $&', /A1 should be dead/],
  ["a hit at 0 HP with no roll", "if (owesRoll) oweRoll", "if (false) oweRoll", /A1 owes 0 rolls, not 1/],
  ["the dead being charged", 'rolled && down !== "dead"', "rolled", /A1 lost 1 Stamina/],
  ["the tapped-out stepping in", 'if (character.tapped) return "tapped";', "", /A1 came back after tapping out/],
  [
    "a second turn in a round",
    "character.notes = command.notes",
    "giveTurn(game, game.fight.slots[0].id, game.table.round)",
    /had a second turn/,
  ],
])("the walk catches %s, and gives the moves that lead to it", async (_, sound, faulty, breach) => {
  const rules = await bundle((code) => code.replace(sound, faulty));
  expect(() => walk(rules, DUEL)).toThrow(new RegExp(`${breach.source}.*, after:\\n\\{"type"`));
});
