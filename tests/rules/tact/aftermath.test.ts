import * as v from "valibot";
import { expect, test } from "vitest";
import { rule, Ruling } from "../../../src/rules/tact/aftermath";
import { chargeOf, PendingWrite, Entry, hasAnythingToSettle } from "../../../src/rules/tact/entries";
import { FATE_DIE, fateFor } from "../../../src/rules/tact/fates";
import {
  bleedingOf,
  isDead,
  isOwedAFate,
  isStable,
  isUnscathed,
  type Patient,
} from "../../../src/rules/tact/actor-status";

/** Ada rolled at the Door, which took her Stamina from 11 to 10, and then tapped out at 0 HP. */
function ada(changes: Partial<Entry> = {}) {
  const sheet: Record<string, number> = { hp: 0, score: 10, max: 10 };
  const body = { dead: false, bleeding: true, gone: false };
  const lowered = (from: (path: string) => number) =>
    ["score", "max"].map((path) => ({ path, from: from(path), to: from(path) - 1 }));
  const done: string[] = [];
  let entry = v.parse(Entry, {
    ...{ character: "ada", actor: "ada", name: "Ada", img: "", seat: "a", secret: false, hp: 0, maxHp: 4 },
    ...{ standing: "tapped", conditions: [], rescue: null, fate: { kind: null, die: null, words: "" } },
    loss: chargeOf(lowered(() => 11)),
    bleeding: { rounds: 1, ended: null },
    ...changes,
  });

  /** Gives the refusal or the want of a die, if there is one. */
  function rules(ruling: Ruling, dice: number[] = []) {
    const patient: Patient = {
      ...body,
      ...{ hp: sheet.hp!, maxHp: 4, paths: { hp: "hp", maxHp: "maxHp" }, systemRescue: [] },
      rescueCost: lowered((path) => sheet[path]!),
      stored: (path) => sheet[path]!,
    };
    const result = rule([entry], new Map(body.gone ? [] : [["ada", patient]]), v.parse(Ruling, ruling), dice);
    if (result.kind !== "made") return result.kind === "refused" ? result.reason : result.kind;
    entry = v.parse(Entry, result.entries[0]);
    for (const chore of v.parse(v.array(PendingWrite), result.chores)) {
      done.push("effect" in chore ? `${chore.kind} ${chore.effect}` : chore.kind);
      if (chore.kind === "stopBleeding") body.bleeding = false;
      if ("changes" in chore)
        for (const { path, from, to } of chore.changes) if (sheet[path] === from) sheet[path] = to;
    }
    return undefined;
  }
  const waive = (item: "loss" | "rescue" | "bleeding") => rules({ type: "waive", character: "ada", item });
  return { sheet, body, done, rules, waive, tend: () => rules({ type: "tend", character: "ada" }), entry: () => entry };
}

test("tending stops the bleeding, gives 1 HP and charges the rescue once", () => {
  const { sheet, body, tend } = ada();
  expect([tend(), tend()]).toEqual([undefined, undefined]);
  expect([sheet, body.bleeding]).toEqual([{ hp: 1, score: 9, max: 9 }, false]);
});

test.each([
  ["rescued by other means", { bleeding: false }],
  ["dead since", { dead: true }],
  ["deleted since", { gone: true }],
])("someone %s is passed over by tend-all, and refused by name", (_, since) => {
  const { sheet, body, rules, tend } = ada();
  Object.assign(body, since);
  expect([rules({ type: "tend" }), tend()]).toEqual([undefined, "notBleeding"]);
  expect(sheet).toEqual({ hp: 0, score: 10, max: 10 });
});

test("someone healed but still marked loses the mark and nothing else", () => {
  const { sheet, body, tend } = ada();
  sheet.hp = 3;
  tend();
  expect([sheet, body.bleeding]).toEqual([{ hp: 3, score: 10, max: 10 }, false]);
});

test("waived bleeding leaves them at 0 HP with no rescue to pay for", () => {
  const { sheet, body, waive, tend } = ada();
  waive("bleeding");
  expect([tend(), waive("rescue")]).toEqual(["notBleeding", "nothingToWaive"]);
  expect([sheet, body.bleeding]).toEqual([{ hp: 0, score: 10, max: 10 }, false]);
});

test.each([
  ["loss", "rescue"],
  ["rescue", "loss"],
] as const)("waiving the %s and then the %s gives back one point each, however often it is asked", (first, second) => {
  const { sheet, waive, tend } = ada();
  tend();
  for (const [item, score] of [[first, 10] as const, [first, 10] as const, [second, 11] as const]) {
    waive(item);
    expect(sheet).toEqual({ hp: 1, score, max: score });
  }
});

test("a waiver leaves alone a value that has changed since, says which, and restores the rest", () => {
  const { sheet, waive, entry } = ada();
  sheet.score = 6;
  waive("loss");
  expect(sheet).toMatchObject({ score: 6, max: 11 });
  expect(entry().loss?.leftAlone).toEqual([{ path: "score", from: 11, to: 10 }]);
});

test("every face of the fate die is a different fate, and no other face is one", () => {
  expect(new Set(Array.from({ length: FATE_DIE }, (_, index) => fateFor(index + 1))).size).toBe(FATE_DIE);
  for (const face of [0, FATE_DIE + 1]) expect(() => fateFor(face)).toThrow(`cannot show ${face}`);
});

test("rolling for everyone asks for a die only where no fate is picked, typed or rolled", () => {
  const { rules, entry } = ada();
  expect(rules({ type: "rollFate" })).toBe("needsDie");
  rules({ type: "rollFate" }, [1]);
  expect(rules({ type: "rollFate" })).toBeUndefined();
  expect(entry().fate).toEqual({ kind: "captured", die: 1, words: "" });
  expect(ada({ fate: { kind: null, die: null, words: "Up a tree" } }).rules({ type: "rollFate" })).toBeUndefined();
});

test("only the tapped-out have a fate, and only those in the Aftermath are ruled on", () => {
  const { rules } = ada({ standing: "active" });
  expect(rules({ type: "pickFate", character: "ada", kind: "fled" })).toBe("noFate");
  expect(rules({ type: "tend", character: "bram" })).toBe("notInAftermath");
  expect(rules({ type: "waiveCondition", character: "ada", index: 0 })).toBe("nothingToWaive");
});

test("the mark goes before the healing, and where HP is unknown and rescue is free, only the mark goes", () => {
  const { done, tend, entry } = ada();
  tend();
  expect(done).toEqual(["stopBleeding", "write", "charge"]);
  const patient = { dead: false, hp: null, paths: { hp: null }, bleeding: true, rescueCost: null, stored: () => null };
  expect(rule([ada().entry()], new Map([["ada", patient]]), { type: "tend" })).toMatchObject({
    entries: [{ rescue: null, bleeding: entry().bleeding }],
    chores: [{ kind: "stopBleeding" }],
  });
});

test("bleeding is told by what has become of them", () => {
  const patients = [undefined, { dead: true }, { bleeding: false }];
  expect(patients.map((patient) => bleedingOf(ada().entry(), patient))).toEqual(["gone", "dead", "rescued"]);
  expect(bleedingOf(ada({ bleeding: null }).entry(), undefined)).toBeNull();
});

test("a point cannot be given back to an actor who is deleted", () => {
  const { body, waive } = ada();
  body.gone = true;
  expect(waive("loss")).toBe("actorGone");
});

test("a rescue that has been changed since is not taken for our own", () => {
  const { sheet, waive, tend, entry } = ada();
  tend();
  sheet.score = 6;
  waive("loss");
  expect([sheet, entry().loss?.leftAlone]).toEqual([
    { hp: 1, score: 6, max: 10 },
    [{ path: "score", from: 11, to: 10 }],
  ]);
});

test("waiving a condition ends its effect once, and a note has none to end", () => {
  const conditions = [null, "poison"].map((effect) => ({ name: "Ill", effect, waived: false }));
  const { rules, done, entry } = ada({ conditions });
  for (const index of [0, 1, 1]) rules({ type: "waiveCondition", character: "ada", index });
  expect([done, entry().conditions]).toEqual([
    ["endEffect poison"],
    conditions.map((each) => ({ ...each, waived: true })),
  ]);
});

test("a picked fate takes the place of a rolled one, and the GM's words stand beside it", () => {
  const { rules, entry } = ada();
  rules({ type: "rollFate", character: "ada" }, [1]);
  rules({ type: "wordFate", character: "ada", words: " Up a tree " });
  rules({ type: "pickFate", character: "ada", kind: "fled" });
  expect(entry().fate).toEqual({ kind: "fled", die: null, words: "Up a tree" });
});

test("a fate is owed to a player's tapped-out character alone", () => {
  const others = ["active", "passive", "incapacitated", "dead"].map((standing) => ({ standing }));
  expect([{}, { seat: "gm" }, ...others].map((each) => isOwedAFate(ada(each).entry()))).toEqual([
    true,
    ...Array(5).fill(false),
  ]);
});

test("someone is listed for a fate, a loss, bleeding or a condition, and not without", () => {
  const { loss, bleeding } = ada().entry();
  const reasons = [
    { standing: "tapped" },
    { loss },
    { bleeding },
    { conditions: [{ name: "Ill", effect: null, waived: false }] },
  ];
  const isListed = (each) =>
    hasAnythingToSettle(ada({ standing: "active", loss: null, bleeding: null, ...each }).entry());
  expect([...reasons, {}].map(isListed)).toEqual([true, true, true, true, false]);
});

test("no fate is owed to, rolled for or given to someone who has died since", () => {
  const { body, rules, entry } = ada();
  body.dead = true;
  expect([rules({ type: "rollFate" }), rules({ type: "rollFate", character: "ada" }, [1])]).toEqual([
    undefined,
    "noFate",
  ]);
  expect(entry().fate.kind).toBeNull();
});

test("someone who is bleeding in two Aftermaths, or under two tokens, is tended and charged once", () => {
  const [first, second] = [ada().entry(), ada({ character: "copy" }).entry()];
  const patient = { hp: 0, paths: { hp: "hp" }, bleeding: true, rescueCost: first.loss?.changes, stored: () => 0 };
  const patients = new Map(["ada", "copy"].map((character) => [character, patient]));
  const tended = { bleeding: { ended: "tended" }, rescue: null };
  expect(
    rule([first, second], patients, { type: "tend" }, [], [[first], [ada({ actor: "bram" }).entry()]]),
  ).toMatchObject({
    entries: [{ rescue: { waived: false } }, tended],
    elsewhere: [[tended], [{ bleeding: { ended: null } }]],
    chores: [{ kind: "stopBleeding" }, { kind: "write" }, { kind: "charge" }],
  });
});

test.each([
  ["unhurt", { hp: 4 }, { hp: 4 }, "unscathed"],
  ["left at 0 HP", {}, {}, "stable"],
  ["left at 0 HP, and healed since", {}, { hp: 2 }, "unscathed"],
  ["at 0 HP only since the fight", { hp: 4 }, {}, undefined],
  ["killed since", { hp: 4 }, { dead: true }, "dead"],
  ["fallen with no Door", { standing: "dead", hp: -2 }, { hp: -2 }, "dead"],
  ["fallen with no Door, on the system's clock", { standing: "dead", hp: -2 }, { hp: -2, bleeding: true }, "bleeding"],
  ["dead, and healed since", { standing: "dead" }, { hp: 1 }, undefined],
  ["dead, and unmarked since", { standing: "dead", markedDead: true }, {}, "stable"],
])("someone %s is told by their sheet", (_, ended, now, wanted) => {
  const entry = ada({ standing: "active", loss: null, bleeding: null, ...ended }).entry();
  const patient = { dead: false, bleeding: false, hp: 0, ...now };
  const states = { dead: isDead, stable: isStable, unscathed: isUnscathed, bleeding: bleedingOf };
  expect(Object.keys(states).filter((state) => states[state](entry, patient))).toEqual(wanted ? [wanted] : []);
});
