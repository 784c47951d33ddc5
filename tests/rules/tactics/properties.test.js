import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import * as tactics from "../../../src/rules/tactics";
import { enemy, engineer, fight, GM, inEnglish, many, PLAYER, row, translate, warrior } from "./table";

const seeded = (numRuns) => ({ seed: 20, numRuns });
const pick = (list, number) => list[number % list.length];

function freeze(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Turns three numbers into a command that is often, but not always, legal. */
function commandFor(state, [kind, a, b]) {
  const { participants, rolls, offers } = state.encounter;
  const ids = state.characters.map(({ id }) => id);
  const acting = ids.filter((id) => tactics.standingOf(state, id)?.acting);
  const character = pick(acting.length > 0 && a % 4 ? acting : ids, a);
  const { sheet } = state.characters.find(({ id }) => id === character);
  const side = ["warrior", "engineer", "farmer"].includes(character) ? "pcs" : "enemies";
  const often = [
    { type: "takeTurn", characters: [pick(ids, a)] },
    { type: "endTurn" },
    { type: "usePower", character, power: pick(sheet?.powers ?? [], a)?.id ?? "none", targets: [pick(ids, b)] },
    { type: "applyRoll", roll: pick(rolls, a)?.id ?? 0 },
  ];
  const seldom = [
    ...["previousTurn", "nextRound", "previousRound"].map((type) => ({ type })),
    { type: "hustle", character, zone: pick(["a", "b"], b) },
    { type: "refill", character, refill: pick(sheet?.refills ?? [], b)?.id ?? "none" },
    { type: "revive", character, target: pick(ids, b) },
    { type: "harm", character, amount: b % 20 },
    { type: "usePower", character: "warrior", power: "brace", offer: offers[0]?.id },
    { type: "seat", slot: pick(participants, b)?.slot ?? "new", occupants: [{ id: character, side }] },
    { type: "leave", character },
    { type: "follow", round: 1 + (b % 9), slot: pick(ids, a), back: b % 2 === 0 },
    { type: "configure", rounds: { type: pick([...tactics.ROUND_TYPES, "popcorn", "phased"], b) } },
  ];
  return pick([...often, ...often, ...often, ...often, ...seldom], kind);
}

test("whatever is sent, check agrees with play, input is untouched, data stays valid and no event repeats", () => {
  const start = fight({
    pcs: { warrior: warrior(), engineer: engineer(), farmer: null },
    foes: { ...many("minion", 2), boss: enemy("prime", { tier: 2 }) },
    rounds: { type: "popcorn" },
    zones: row("a", "b"),
  }).state;
  const number = fc.noBias(fc.nat(9999));
  const moves = fc.array(fc.tuple(number, number, number), { minLength: 60, maxLength: 60 });
  const happened = new Set();
  const holds = (script) => {
    let state = start;
    const clock = [];
    for (const move of script) {
      const [command, by] = [commandFor(state, move), move[2] % 5 ? GM : PLAYER];
      const checked = tactics.check(freeze(state), command, by);
      if (checked.dice) command.dice = Array.from({ length: checked.dice }, (_, die) => ((move[1] >> die) % 6) + 1);
      const played = tactics.play(state, command, by);
      expect([played.reason, played.warnings]).toEqual([checked.reason, checked.warnings]);
      if (!played.ok) continue;
      if (!by.isGM) expect(played.warnings).toEqual([]);
      ({ state } = played);
      for (const { type } of played.events) happened.add(type);
      clock.push(...played.events.filter(({ type }) => /^(turn|round)/.test(type)).map((each) => JSON.stringify(each)));
    }
    expect(new Set(clock).size).toBe(clock.length);
    expect(v.parse(tactics.EncounterSchema, JSON.parse(JSON.stringify(state.encounter)))).toEqual(state.encounter);
    for (const { sheet } of state.characters) if (sheet) expect(v.parse(tactics.SheetSchema, sheet)).toEqual(sheet);
  };
  fc.assert(fc.property(moves, holds), seeded(25));
  expect([...happened]).toEqual(expect.arrayContaining(["defeated", "riderEnded", "reactionOffered", "roundEnded"]));
});

test("odds sum to one, and more Advantage never lowers a sample's mean Harm", () => {
  const target = fc.record({
    staggered: fc.boolean(),
    resists: fc.boolean(),
    vulnerable: fc.boolean(),
    invulnerable: fc.boolean(),
  });
  const options = fc.record({ advantage: fc.integer({ min: -3, max: 2 }), escalation: fc.nat(6), target });
  const holds = (power, given) => {
    const { harm, meanHarm } = tactics.odds(power, given);
    expect(harm.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    expect(tactics.odds(power, { ...given, advantage: given.advantage + 1 }).meanHarm).toBeGreaterThanOrEqual(meanHarm);
  };
  fc.assert(fc.property(fc.constantFrom(...tactics.samples(translate).powers), options, holds), seeded(60));
});

test("any one value changed in a file either imports or is named in English", () => {
  const file = tactics.exportText(tactics.samples(translate));
  const holds = (place, value) => {
    let count = 0;
    const result = tactics.importText(JSON.stringify(JSON.parse(file), (_, old) => (count++ === place ? value : old)));
    if (!result.ok) expect(inEnglish(result.message)).toContain(result.field);
  };
  fc.assert(fc.property(fc.integer({ min: 3, max: 1000 }), fc.jsonValue({ maxDepth: 1 }), holds), seeded(200));
});
