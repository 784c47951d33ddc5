import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Command } from "../../../src/rules/tact/commands";
import { end } from "../../../src/rules/tact/ending";
import { FightEvent } from "../../../src/rules/tact/events";
import { Fight } from "../../../src/rules/tact/fight";
import { LIMITS } from "../../../src/rules/tact/limits";
import { play } from "../../../src/rules/tact/play";
import { melee, skirmish } from "./support/builder";
import { proposals } from "./support/moves";
import { deleteRow, GM, player, withDice } from "./support/world";

const settings = { numRuns: 1000, seed: 1 };
const busyTable = () =>
  melee().hit("elf", 4).hit("elf", 1).switchOut("farmer", "smith").aim("beastman", "smith").tapOut("smith");

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(
    undefined,
    null,
    NaN,
    Infinity,
    -1,
    0,
    1,
    2,
    0.5,
    true,
    false,
    "",
    "__proto__",
    "gm",
    "p1",
    "elf",
    "smith",
  ),
);

const pathsIn = (value) =>
  value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

/** A good value with one part of it replaced. */
const damaged = (good) =>
  fc.tuple(fc.constantFrom(...pathsIn(good)), oddValues).map(([path, odd]) => {
    const copy = structuredClone(good);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = odd;
    return copy;
  });

/** Whatever is read must play, and must lead to a fight that can be read again. */
function expectPlayable(view, command, by) {
  const outcome = withDice(
    (dice) => play(view, command, by, dice),
    () => 5,
  );
  if (outcome.kind === "made") expect(v.safeParse(Fight, outcome.fight).issues?.[0].message).toBeUndefined();
  else expect(outcome.reason).toBeTypeOf("string");
}

describe("a command", () => {
  test("is either refused with a message or safe to play, however it is damaged", () => {
    const table = busyTable();
    const good = [
      ...table.fight.characters.flatMap((character) => [...proposals(table, character)]),
      ...[
        { type: "seat", characters: ["elf"], seat: "p1", loan: true },
        { type: "foeSlots", extra: 1 },
      ],
      ...[
        { type: "hit", character: "elf", amount: 1, from: 1, anyway: true },
        { type: "note", character: "elf", notes: ["x"] },
      ],
    ];
    const inputs = fc.oneof(fc.anything(), fc.constantFrom(...good).chain(damaged));
    const safe = (input, by) => {
      const { success, output, issues } = v.safeParse(Command, input);
      if (success) expectPlayable(table, output, by);
      else expect(issues[0].message).not.toBe("");
    };
    fc.assert(fc.property(inputs, fc.constantFrom(GM, player("p2")), safe), settings);
  });

  const hit = (amount) => ({ type: "hit", character: "elf", amount });
  const note = (notes) => ({ type: "note", character: "elf", notes });
  const slots = (extra) => ({ type: "foeSlots", extra });

  test.each([
    ["damage", hit, LIMITS.damage],
    ["the count of notes", (count) => note(Array(count).fill("x")), LIMITS.notes],
    ["a note's length", (length) => note(["x".repeat(length)]), LIMITS.noteLength],
    ["targets", (count) => ({ type: "threaten", targets: Array(count).fill("elf") }), LIMITS.characters],
    ["extra slots", slots, LIMITS.extraFoeSlots],
    ["slots taken away", (count) => slots(-count), LIMITS.extraFoeSlots],
  ])("may reach the limit on %s, and not pass it", (_, make, limit) => {
    expect([v.is(Command, make(limit)), v.is(Command, make(limit + 1))]).toEqual([true, false]);
  });

  test.each([
    hit(-1),
    hit(1.5),
    hit("3"),
    note([" "]),
    note("x"),
    slots(0.5),
    { type: "stand", character: "" },
    { type: "undo", all: true },
    { type: "win" },
  ])("such as %j is refused", (command) => expect(v.is(Command, command)).toBe(false));

  test("with an oversized list is refused before any item is read", () => {
    const { issues } = v.safeParse(Command, { type: "threaten", targets: Array(1_000_000).fill(0) });
    expect(issues.map(({ message }) => message)).toEqual(["Expected a list of at most 1000"]);
  });
});

describe("a stored fight", () => {
  test("is either refused with a message or safe to play, undo and end, however it is damaged", () => {
    const { fight, snapshot } = busyTable();
    const safe = (input) => {
      const { success, output, issues } = v.safeParse(Fight, input);
      if (!success) return void expect(issues[0].message).not.toBe("");
      const view = { fight: output, snapshot };
      for (const type of ["sync", "undo"]) expectPlayable(view, { type }, GM);
      expect(
        withDice(
          (dice) => end(view, [], dice),
          () => 5,
        ).results.length,
      ).toBeGreaterThan(0);
    };
    fc.assert(fc.property(fc.oneof(fc.anything(), damaged(fight), damaged(fight)), safe), settings);
  });

  test.each([
    ["A character is listed twice", ({ characters }) => characters.push(characters[0])],
    ["A slot is listed twice", ({ slots }) => (slots[1].id = slots[0].id)],
    ["A character holds two slots", ({ slots }) => slots.push({ ...slots[0], id: "another" })],
    ["A slot holds someone who is not on its roster", ({ slots }) => (slots[0].occupant = "brute")],
    ["A slot holds someone who is not on its roster", ({ slots }) => (slots[0].occupant = "nobody")],
  ])("is refused with the message: %s", (message, spoil) => {
    const { fight } = skirmish();
    spoil(fight);
    expect(() => v.parse(Fight, fight)).toThrow(message);
  });

  test("is read back whole, with a waiting tap and a change of seat to undo", () => {
    const { fight } = busyTable().seat("cooper", "p2");
    expect(v.parse(Fight, fight)).toEqual(fight);
  });

  test("is read back whole after an action that gave a turn back", () => {
    const table = skirmish();
    deleteRow(table.snapshot, table.slot("farmer").id);
    const { fight, steps } = table.kill("farmer");
    expect(steps).toContainEqual(expect.objectContaining({ kind: "giveTurn" }));
    expect(v.parse(Fight, fight)).toEqual(fight);
  });

  test("cannot owe more rolls than the limit, which would keep the referee rolling for ever", () => {
    const { fight } = skirmish();
    fight.characters[0].owedRolls = LIMITS.pendingHits + 1;
    expect(v.is(Fight, fight)).toBe(false);
  });

  test("admits nobody past the limit, so it can always be read back", () => {
    const table = skirmish();
    for (let count = 0; count < LIMITS.characters; count++) table.add(`rat ${count}`, "gm");
    expect(table.look().fight.characters).toHaveLength(LIMITS.characters);
  });
});

test("the news of a fight's beginning and end can be read back", () => {
  const table = skirmish();
  const opening = table.events;
  table.end();
  expect(v.parse(v.array(FightEvent), [...opening, ...table.events])).toEqual([{ type: "began" }, { type: "ended" }]);
});
