import { expect, test } from "vitest";
import {
  exportText,
  importText,
  MAX_IMPORT_LENGTH,
  newSheet,
  PresetSchema,
  readData,
  samples,
} from "../../../src/rules/tactics";
import { inEnglish, sample, translate, warrior } from "./table";

const everything = samples(translate);
const file = exportText(everything);
const complaint = (text) => inEnglish(importText(text).message);

test.each([
  ["as exported", file],
  ["with a byte-order mark", `\uFEFF${file}`],
  ["with CRLF", file.replaceAll("\n", "\r\n")],
  ["with numbers and flags in quotes", file.replace(/: (-?\d+|true|false)/g, ': "$1"')],
  [
    "with words in capitals",
    file.replace(/(?<!(?:[nN]ame|wants|runsWhen)"): "[^"]+"/g, (value) => value.toUpperCase()),
  ],
])("a file %s reads the same", (_, text) => {
  expect(importText(text)).toEqual({ ok: true, ...everything });
});

test.each([
  [{ range: "close" }, '“powers.1.range” is "close", but must be one of "melee", "near", "far", "extreme".'],
  [{ rnage: "near" }, "“powers.1.rnage” is not a known field."],
  [{ name: undefined }, "“powers.1.name” is missing."],
  [{ name: " " }, "“powers.1.name” is empty."],
  [{ name: "x".repeat(101) }, "“powers.1.name” is longer than the limit of 100."],
  [{ uses: 0 }, "“powers.1.uses” must be at least 1."],
  [{ uses: "" }, '“powers.1.uses” cannot be "".'],
  [{ uses: "1.000" }, '“powers.1.uses” cannot be "1.000".'],
  [{ uses: 1.5 }, "“powers.1.uses” cannot be 1.5."],
  [{ kind: "standard" }, "“powers.1.uses” must be empty, since a Standard has no limit on Uses."],
  [{ kind: "reaction" }, "“powers.1.trigger” is needed on a Reaction, and allowed nowhere else."],
  [{ lines: [{ min: 12, max: 9, effects: [] }] }, "“powers.1.lines.0.max” is below the line's “min”."],
  [
    { lines: [{ effects: [{ type: "harm", amount: "huge" }] }] },
    '“powers.1.lines.0.effects.0.amount” cannot be "huge".',
  ],
  [{ lines: [{ effects: [{ type: "explode" }] }] }, '“powers.1.lines.0.effects.0.type” cannot be "explode".'],
])("bad power %# is named, and nothing is imported", (change, message) => {
  const result = importText(exportText({ powers: [sample("cleave"), { ...sample("deathblow"), ...change }] }));
  expect(inEnglish(result.message)).toBe(message);
  expect(result).not.toHaveProperty("powers");
});

test("a character's parts must fit together", () => {
  const bad = (change) => complaint(exportText({ characters: [{ ...warrior(), ...change }] }));
  expect(bad({ resources: [] })).toBe("“characters.0.refills” names a resource that the character does not have.");
  expect(bad({ powers: [sample("cleave"), sample("cleave")] })).toBe(
    "“characters.0.powers” has two entries with the same id.",
  );
});

test("other files are refused for what they are", () => {
  const texts = [
    "",
    "null",
    '{"name":"Goblin"}',
    '{"format":"tact-tactics","version":2,"new":1}',
    file.padEnd(MAX_IMPORT_LENGTH + 1),
  ];
  expect(texts.map((text) => importText(text).reason)).toEqual([
    "notJson",
    "notTactics",
    "notTactics",
    "newerVersion",
    "tooLarge",
  ]);
  expect(texts.map(complaint).at(-1)).toBe("The file is over the limit of 50 MB.");
});

test("a GM's own preset shapes new sheets, and needs two to four Harm types", () => {
  const harmTypes = ["Fire", "Ice"].map((name) => ({ id: name, name }));
  const form = {
    id: "saga",
    name: "Saga",
    healthName: "Blood",
    enduranceName: "Grit",
    defeat: "Lasting",
    harmTypes,
    rounds: { type: "Popcorn", turns: "2" },
  };
  expect(newSheet(readData(PresetSchema, form).value, { name: "Ylva" })).toMatchObject({
    defeat: "lasting",
    health: { name: "Blood", max: 6 },
    endurance: { name: "Grit", max: 6 },
  });
  expect(inEnglish(readData(PresetSchema, { ...form, harmTypes: [] }).message)).toBe(
    "“harmTypes” needs at least 2 entries.",
  );
});

test("a name is kept to one line of text", () => {
  const text = exportText({ powers: [{ ...sample("cleave"), name: "Great\r\nCleave\0" }] });
  expect(importText(text).powers[0].name).toBe("Great Cleave");
});

test("ids that differ only in letter case are refused, not merged", () => {
  const powers = ["snipe", "Snipe"].map((id) => ({ ...sample("cleave"), id }));
  expect(complaint(exportText({ powers }))).toBe("“powers.1.id” repeats the id “snipe” (ids ignore letter case).");
  const presets = [everything.presets[0], everything.presets[0]];
  expect(importText(exportText({ presets })).field).toBe("presets.1.id");
});

test("the export of a large world imports", () => {
  const powers = Array.from({ length: 600 }, (_, index) => ({ ...sample("cleave"), id: `power-${index}` }));
  const world = { characters: Array(300).fill(warrior()), powers, presets: [] };
  expect(importText(exportText(world))).toEqual({ ok: true, ...world });
});
