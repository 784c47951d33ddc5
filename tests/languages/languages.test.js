import { expect, test } from "vitest";
import { Command } from "../../src/rules/tact/commands";
import { IMPOSSIBLE, RULES } from "../../src/rules/tact/refusals";
import { found, LANGUAGES, mismatches, SOURCE, stringsOf, usesIn } from "./support.js";

const english = stringsOf("en");
const keys = english.map(([key]) => key);

const missing = (wanted) => wanted.filter((key) => !keys.includes(key));
const under = (prefix, names) => names.map((name) => `TACT.${prefix}${name}`);
const namesUnder = (prefix) => keys.flatMap((key) => key.match(`^TACT\\.${prefix}\\.(\\w+)$`)?.[1] ?? []);

test("every key that the source spells out is in English", () => {
  const whole = found(/["'](TACT(?:ICS)?\.[\w.]*\w)["']/g);
  const short = found(/\b(?:(?:localize|describePhrase|faultPhrase)\(|notify(?:Once)?\(\s*"\w+",)\s*"([a-z][\w.]*)"/g);
  expect(Math.min(whole.length, short.length)).toBeGreaterThan(20);
  // A data model names a whole group by its prefix.
  const isGroup = (name) => keys.some((key) => key.startsWith(`${name}.`));
  expect(missing(whole).filter((name) => !isGroup(name))).toEqual([]);
  // Tactics has its own helpers, each with a prefix under TACTICS.
  const inTactics = (name) => keys.some((key) => key.startsWith("TACTICS.") && key.endsWith(`.${name}`));
  expect(
    missing(
      under(
        "",
        short.filter((name) => !inTactics(name)),
      ),
    ),
  ).toEqual([]);
});

test("every refusal has a message, and every rule that only warns the GM has an override", () => {
  const referees = found(/\b(?:refusal|noSuchFight)\(\s*"(\w+)"/g);
  expect(missing(under("refusal.", [...RULES, ...IMPOSSIBLE, ...referees]))).toEqual([]);
  expect(namesUnder("override")).toEqual(expect.arrayContaining(RULES));
});

test("every action that can be undone has a name", () => {
  const neverRecorded = ["undo", "sync", "absent", "attack", "reorder", "note"];
  const commands = Command.options.map(({ entries }) => entries.type.literal);
  const actions = [
    ...commands.filter((type) => !neverRecorded.includes(type)),
    "rolled",
    "died",
    "tappedOut",
    "switchedOut",
  ];
  expect(missing(under("undo.", actions))).toEqual([]);
});

test("every button has a label and a hint", () => {
  const buttons = found(/\b(?:(?:button|firstStep)\(\s*\w+,|actionButton\()\s*"(\w+)",\s*"fa-/g);
  expect(buttons).toContain("switchOut");
  expect(
    missing(
      under(
        "button.",
        buttons.flatMap((name) => [`${name}.label`, `${name}.hint`]),
      ),
    ),
  ).toEqual([]);
});

test("no English key under TACT is unused", () => {
  const isUsed = usesIn(SOURCE);
  expect(["TACT.card.neverSpokenOf", "TACT.stray"].filter(isUsed)).toEqual([]);
  expect(keys.filter((key) => key.startsWith("TACT.") && !isUsed(key))).toEqual([]);
});

test("no English key is given twice, or holds HTML", () => {
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  expect(english.filter(([, text]) => /<\/?[a-z]/i.test(text))).toEqual([]);
});

test("every language has the same keys and placeholders as English", () => {
  const faults = LANGUAGES.flatMap((lang) => mismatches(english, stringsOf(lang)).map((fault) => `${lang}: ${fault}`));
  expect(faults).toEqual([]);
});

test("a missing key, a stray key and a changed placeholder are each reported", () => {
  const original = Object.entries({ falls: "{name} falls.", stands: "{name} stands." });
  const translation = Object.entries({ falls: "{nom} tombe.", flees: "{name} fuit." });
  expect(mismatches(original, translation)).toEqual([
    "falls has other placeholders",
    "stands is missing",
    "flees is not in English",
  ]);
});
