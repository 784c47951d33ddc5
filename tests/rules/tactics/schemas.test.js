import { expect, test } from "vitest";
import * as tactics from "../../../src/rules/tactics";
import { harm, inEnglish, row, sample, translate, warrior } from "./table";

const { OddsOptionsSchema, PowerSchema, PresetSchema, readData, SheetSchema, ZonesSchema } = tactics;
const complaint = (schema, data) => {
  const read = readData(schema, data);
  return read.ok ? null : inEnglish(read.message);
};
const withLine = (line) => complaint(PowerSchema, { ...sample("cleave"), lines: [{ effects: [], ...line }] });
const preset = tactics.valiantHorizon(translate);

test.each([harm(1), { type: "step", steps: 1 }, { type: "double" }, { type: "halve" }])(
  "a line that waits for a Defeat cannot hold $type, since the Harm has landed by then",
  (effect) => {
    expect(withLine({ when: "defeats", effects: [{ type: "extend" }, effect] })).toBe(
      "“lines.0.when” cannot be “defeats” on a line that changes the Harm.",
    );
  },
);

test("a threshold may be a single Total", () => expect(withLine({ min: 9, max: 9 })).toBeNull());

test("a resource takes no pool's name, and holds no more than its maximum", () => {
  const holding = (resource) =>
    complaint(SheetSchema, { ...warrior(), refills: [], resources: [{ name: "X", ...resource }] });
  expect(holding({ id: "uses", value: 1, max: 1 })).toBe(
    "“resources.0.id” is a word that the rules keep for themselves.",
  );
  expect(holding({ id: "luck", value: 2, max: 1 })).toBe("“resources.0.value” is more than its “max”.");
});

test("a Harm type takes no range's name, and neither Harm types nor zones repeat an id", () => {
  const typed = (...ids) =>
    complaint(PresetSchema, { ...preset, harmTypes: row(...ids).map(({ id }) => ({ id, name: id })) });
  expect(typed("fire", "Near")).toBe("“harmTypes.1.id” is a word that the rules keep for themselves.");
  expect(typed("fire", "Fire")).toBe("“harmTypes” has two entries with the same id.");
  expect(complaint(ZonesSchema, row("a", "a"))).toContain("has two entries with the same id");
});

test("Defeat is brief, and a Reaction is to what befalls its user, unless they say otherwise", () => {
  expect(readData(PresetSchema, { ...preset, defeat: undefined }).value.defeat).toBe("brief");
  expect(readData(PowerSchema, { ...sample("brace"), trigger: { event: "harmed" } }).value.trigger.who).toBe("self");
});

test("words may be spaced, and numbers signed or given with empty decimals", () => {
  const typed = { targets: "Self or ally", uses: " +2.00 ", lines: [{ effects: [{ type: "step", steps: "-1" }] }] };
  expect(readData(PowerSchema, { ...sample("deathblow"), ...typed }).value).toMatchObject({
    targets: "selfOrAlly",
    uses: 2,
    lines: [{ effects: [{ steps: -1 }] }],
  });
});

test("a complaint stays short however long the fault", () => {
  const long = "x".repeat(5000);
  for (const change of [{ range: long }, { [long]: 1 }]) {
    expect(complaint(PowerSchema, { ...sample("cleave"), ...change }).length).toBeLessThan(250);
  }
});

test("a file at the limit is read, and one with a bad version or bad JSON says what is wrong", () => {
  const empty = tactics.exportText({});
  const nothing = { ok: true, characters: [], powers: [], presets: [] };
  expect(tactics.importText(empty.padEnd(tactics.MAX_IMPORT_LENGTH))).toEqual(nothing);
  expect(tactics.importText('{"format":"tact-tactics","version":0}').field).toBe("version");
  expect(inEnglish(tactics.importText("{").message)).toMatch(/^The file is not valid JSON: \w/);
});

test("a macro's options for odds may be negative, and a misspelt one is named", () => {
  const options = { advantage: -2, escalation: 9, target: { resists: true } };
  expect(readData(OddsOptionsSchema, options).value).toMatchObject({ ...options, escalation: 6 });
  expect(complaint(OddsOptionsSchema, { target: { resist: true } })).toBe("“target.resist” is not a known field.");
});

test("a game with no Slots has none to fill", () => expect(tactics.slotsOf(warrior())).toBeNull());
