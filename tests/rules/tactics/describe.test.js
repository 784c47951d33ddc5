import { expect, test } from "vitest";
import * as tactics from "../../../src/rules/tactics";
import { engineer, inEnglish, power, sample, translate, warrior } from "./table";

const names = [...tactics.samples(translate).presets.flatMap(({ harmTypes }) => harmTypes), ...engineer().resources];
const text = (described) => tactics.describePower(described, names).map(inEnglish);

test("a power's text is made from its data", () => {
  expect(text(sample("deathblow"))).toEqual([
    "Power (Spike)",
    "Uses: 1",
    "Target: one enemy, Melee range",
    "Harm type: Weapon",
    "Effect: Mid Harm",
    "Effect: against the Staggered, High Harm",
    "13+: double the Harm",
  ]);
  expect(text(sample("supercharge"))).toEqual([
    "Power (Boost)",
    "Cost: Charges ×3",
    "Target: self or one ally, Melee range",
    "Effect: the target gains “2 Advantage on attacks (Energy only)” until this round ends",
    "11+: the target gains “Harm dealt steps up by 1 (Energy only)” until this round ends",
    "13+: it lasts through the next round too",
  ]);
});

test("traits and refills have text too", () => {
  expect(tactics.describeTrait(engineer().traits[0], names).map(inEnglish)).toEqual([
    "Outfit",
    "+2 Slots",
    "Vulnerable to Hazard",
  ]);
  expect(inEnglish(tactics.describeTrait(warrior().traits[0])[1])).toBe(
    "On dealing Harm: the target gains “1 Disadvantage on attacks against anyone but the giver” until this round ends",
  );
  expect(inEnglish(tactics.describeRefill(warrior().refills[1], warrior().resources))).toBe(
    "Spend Stamina ×1 to regain half Low Uses",
  );
});

test("thresholds read 8- and 9-12, and a user's note is passed through as it is", () => {
  const effects = [{ type: "note", text: "<b>{text}</b>" }];
  expect(
    text(
      power([
        { max: 8, effects },
        { min: 9, max: 12, critical: true, effects },
      ]),
    ).slice(-2),
  ).toEqual(["8-: <b>{text}</b>", "9-12: (Critical) <b>{text}</b>"]);
});

test("every word that a power can be built from has English", () => {
  const statuses = [
    ...tactics.RANGES.flatMap((to) => ["resist", "vulnerable", "invulnerable"].map((type) => ({ type, to }))),
    ...tactics.IMMUNITIES.map((to) => ({ type: "immune", to })),
    ...tactics.ROLL_KINDS.map((rolls) => ({ type: "advantage", rolls })),
    ...tactics.PARTIES.flatMap((party) => ["own", "against"].map((on) => ({ type: "disadvantage", on, party }))),
    ...["slowed", "immobilized", "noEscalationPenalty"].map((type) => ({ type })),
    { type: "harmOnMove", amount: 1 },
  ];
  const effects = [
    ...statuses.map((status) => ({ type: "status", status })),
    ...tactics.DURATIONS.map((until) => ({ type: "harmAgainOnMove", until })),
    ...tactics.ACTIONS.map((action) => ({ type: "freeAction", action })),
    ...["halve", "move"].map((type) => ({ type })),
    { type: "step", steps: -1 },
    { type: "restore", restores: "health", amount: 2 },
  ];
  const triggers = tactics.TRIGGERS.flatMap((event) =>
    tactics.TRIGGER_SUBJECTS.map((who) => ({ event, who, range: "far" })),
  );
  const powers = [
    ...tactics.samples(translate).powers,
    ...effects.map((effect) => power([{ effects: [effect] }])),
    ...triggers.map((trigger) => power([], { kind: "reaction", trigger })),
    ...[...tactics.MAIN_ROLES, ...tactics.SUB_ROLES].map((role) => power([], { role })),
    ...tactics.TARGETS.flatMap((targets) => [1, 2, "all"].map((count) => power([], { targets, count }))),
  ];
  expect(powers.flatMap(text).filter((line) => /[{}]|undefined|null/.test(line))).toEqual([]);
});

test.each([
  [{ type: "resist", to: "near" }, "Resist Near"],
  [{ type: "resist", to: "psychic" }, "Resist psychic"],
  [{ type: "slots", amount: -1 }, "-1 Slot"],
  [{ type: "stepsHarm", steps: -2, only: null }, "Harm dealt steps down by 2"],
  [{ type: "harmOnMove", amount: 3 }, "Takes 3 Harm on trying to move"],
])("%j reads “%s”", (status, expected) => expect(inEnglish(tactics.describeStatus(status))).toBe(expected));

test("a pool is named in the world's language, and an unknown resource by its id", () => {
  const refill = (restores) => inEnglish(tactics.describeRefill({ spends: "tea", restores, amount: 1, half: false }));
  expect(["health", "endurance"].map(refill)).toEqual([
    "Spend tea ×1 to regain 1 Health",
    "Spend tea ×1 to regain 1 Endurance",
  ]);
});

test("a trigger, several targets and a note each have a line", () => {
  const trigger = { event: "moves", who: "enemy", range: "near" };
  expect(
    tactics.describePower(power([], { kind: "reaction", trigger, count: 3, note: "Loud" })).map(inEnglish),
  ).toEqual([
    "Reaction",
    "Trigger: an enemy at Near range tries to move",
    "Targets: up to 3 enemies, Melee range",
    "Loud",
  ]);
  expect(text(sample("cleave"))).toContain("Targets: every enemy, Melee range");
  expect(
    tactics
      .describeTrait({ ...engineer().traits[1], note: "Calm" })
      .map(inEnglish)
      .at(-1),
  ).toBe("Calm");
});
