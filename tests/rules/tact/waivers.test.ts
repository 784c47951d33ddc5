import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { rule, type Ruling } from "../../../src/rules/tact/aftermath";
import { type Change, chargeOf, Entry } from "../../../src/rules/tact/entries";
import type { Patient } from "../../../src/rules/tact/actor-status";
import { afterScoreLoss, type ScoreSheet } from "../../../src/rules/tact/score-loss";

const modifier = (score: number) => [2, 4, 6, 9, 13, 16, 18].filter((step) => score >= step).length - 4;

/** A sheet under DCC's rules, and its entries in the Aftermaths of one fight after another. */
function character(start: ScoreSheet, level: number, log: boolean) {
  const sheet = { ...start };
  const dice = Math.max(1, level);
  let aftermaths: Entry[][] = [];
  let bleeding = false;

  function pointLost(hp: number): Change[] {
    const hpChange = log && sheet.score > 0 ? (modifier(sheet.score - 1) - modifier(sheet.score)) * dice : 0;
    const before = { ...sheet, hp };
    const after = afterScoreLoss(before, { score: 0, maxScore: 1, maxHp: dice }, hpChange);
    return Object.keys(after).flatMap((path) =>
      before[path] === after[path] ? [] : { path, from: before[path], to: after[path] },
    );
  }
  function write(changes: Change[]) {
    for (const { path, from, to } of changes) if (sheet[path] === from) sheet[path] = to;
  }

  function endFight({ rolled, tapped, hp = 0 }: { rolled: boolean; tapped: boolean; hp?: number }) {
    [sheet.hp, bleeding] = [hp, tapped];
    const loss = chargeOf(rolled ? pointLost(hp) : []);
    const entry = v.parse(Entry, {
      ...{ character: "ada", actor: "ada", name: "Ada", img: "", seat: "a", secret: false, hp, maxHp: sheet.maxHp },
      ...{ standing: tapped ? "tapped" : "active", conditions: [], loss, rescue: null },
      bleeding: tapped ? { rounds: dice, ended: null } : null,
      fate: { kind: null, die: null, words: "" },
    });
    write(loss?.changes ?? []);
    aftermaths.push([entry]);
  }

  function rules(fight: number, ruling: Ruling) {
    const patient: Patient = {
      ...{ dead: false, bleeding, hp: sheet.hp, maxHp: sheet.maxHp, paths: { hp: "hp", maxHp: "maxHp" } },
      ...{ rescueCost: pointLost(1), systemRescue: [], stored: (path) => sheet[path] },
    };
    const result = rule(aftermaths[fight]!, new Map([["ada", patient]]), ruling, [], aftermaths.toSpliced(fight, 1));
    if (result.kind !== "made") return;
    aftermaths = result.elsewhere.toSpliced(fight, 0, result.entries);
    for (const chore of result.chores) {
      if ("changes" in chore) write(chore.changes);
      else bleeding = false;
    }
  }
  return {
    ...{ sheet, endFight },
    tend: (fight: number) => rules(fight, { type: "tend" }),
    waive: (fight: number, item: "loss" | "rescue") => rules(fight, { type: "waive", character: "ada", item }),
    isWaived: (fight: number, item: "loss" | "rescue") => aftermaths[fight]?.[0]?.[item]?.waived === true,
  };
}

const sheets = (leastScore: number) =>
  fc
    .record({
      score: fc.integer({ min: leastScore, max: 19 }),
      burnt: fc.nat(2),
      maxHp: fc.integer({ min: 1, max: 14 }),
    })
    .map(({ score, burnt, maxHp }) => ({ score, maxScore: Math.max(1, score + burnt), hp: maxHp, maxHp }));

type Step = ["fight", boolean, boolean] | ["tend" | "loss" | "rescue", number];

const rulings = fc.tuple(fc.constantFrom("tend", "tend", "loss", "rescue"), fc.nat(2));
const fights = fc.tuple(fc.constant("fight"), fc.boolean(), fc.boolean());

/** Plays the steps, and then again with every charge that was waived left out. */
function expectAsIfNeverCharged(start: ScoreSheet, level: number, log: boolean, steps: Step[]) {
  const [real, twin] = [character(start, level, log), character(start, level, log)];
  let count = 0;
  const played = steps.map((step) => {
    const fight = step[0] === "fight" ? count++ : step[1] % count;
    if (step[0] === "fight") real.endFight({ rolled: step[1], tapped: step[2] });
    else if (step[0] === "tend") real.tend(fight);
    else real.waive(fight, step[0]);
    return { step, fight };
  });
  for (const { step, fight } of played) {
    if (step[0] === "fight") twin.endFight({ rolled: step[1] && !real.isWaived(fight, "loss"), tapped: step[2] });
    if (step[0] !== "tend") continue;
    const [before, wasBleeding] = [{ ...twin.sheet }, twin.sheet.hp === 0];
    twin.tend(fight);
    if (wasBleeding && real.isWaived(fight, "rescue")) Object.assign(twin.sheet, { ...before, hp: twin.sheet.hp });
  }
  expect(real.sheet).toEqual(twin.sheet);
}

const settings = { numRuns: Number(process.env.FIGHTS ?? 500), seed: Number(process.env.SEED ?? 1) };

test("after one fight, in any order and down to the floors, a waived charge leaves no trace", () => {
  const steps = fc.array(rulings, { minLength: 2, maxLength: 6 }).map((rest) => [["fight", true, true], ...rest]);
  fc.assert(fc.property(sheets(0), fc.nat(5), fc.boolean(), steps, expectAsIfNeverCharged), settings);
});

test("nor does it over several fights, whichever Aftermath it is waived in", () => {
  const more = fc.array(fc.oneof(rulings, rulings, rulings, fights), { minLength: 5, maxLength: 12 });
  const steps = fc.tuple(fights, more).map(([first, rest]) => [first, ...rest]);
  fc.assert(fc.property(sheets(9), fc.nat(5), fc.boolean(), steps, expectAsIfNeverCharged), settings);
});

test.each([
  [14, 10, { score: 13, maxScore: 13, hp: 1, maxHp: 10 }],
  [13, 12, { score: 12, maxScore: 12, hp: 1, maxHp: 10 }],
])(
  "at level 2, from Stamina %i and %i HP, waiving the Door's point after Tend leaves one rescue's cost",
  (score, maxHp, wanted) => {
    const ada = character({ score, maxScore: score, hp: maxHp, maxHp }, 2, true);
    ada.endFight({ rolled: true, tapped: true });
    ada.tend(0);
    ada.waive(0, "loss");
    expect(ada.sheet).toEqual(wanted);
  },
);

test("the HP that went with the point comes back too", () => {
  const ada = character({ score: 13, maxScore: 13, hp: 12, maxHp: 12 }, 2, true);
  ada.endFight({ rolled: true, tapped: false, hp: 2 });
  expect(ada.sheet).toEqual({ score: 12, maxScore: 12, hp: 1, maxHp: 10 });
  ada.waive(0, "loss");
  expect(ada.sheet).toEqual({ score: 13, maxScore: 13, hp: 2, maxHp: 12 });
});
