/* global actor */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { describeOnEachSystem } from "../../support/systems.js";
import { isCurrent, sitDownTo } from "./support.js";

const AC = "system.attributes.ac.otherMod";
const ACTION_DIE = "system.attributes.actionDice.value";

/** One of each kind of change that DCC's compendium uses, and some that judges write. */
const OUR_EFFECTS = [
  { name: "Shield wall", harms: false, changes: [[AC, "add", "2"]] },
  { name: "Cracked plate", harms: true, changes: [[AC, "add", "-1"]] },
  {
    name: "Mixed blessing",
    harms: true,
    changes: [
      [AC, "add", "1"],
      ["system.attributes.hp.max", "add", "-1"],
    ],
  },
  { name: "Hero's die", harms: false, changes: [[ACTION_DIE, "override", "1d24"]] },
  { name: "Coward's die", harms: true, changes: [[ACTION_DIE, "override", "1d16"]] },
  { name: "Quickened", harms: false, since: 14, changes: [[ACTION_DIE, "diceChain", "1"]] },
  { name: "Slowed", harms: true, since: 14, changes: [[ACTION_DIE, "diceChain", "-1"]] },
  { name: "Out of favour", harms: true, changes: [["system.class.disapproval", "add", "2"]] },
  { name: "Reckless rage", harms: true, statuses: ["battle-rage"], changes: [[AC, "add", "-2"]] },
  { name: "A curse in words", harms: true, changes: [] },
];

const STATUSES = [
  "armor-seized",
  "battle-rage",
  "disarmed",
  "grip-disrupted",
  "kneecapped",
  "off-balance",
  "stumbling",
  "turtled",
  "weapon-damaged",
  "weapon-tangled-armor",
];

const MODES = { add: 2, override: 5 };

function effectData({ name, statuses = [], changes }, version) {
  const list = changes.map(([key, type, value]) => ({
    key,
    value,
    ...(version >= 14 ? { type } : { mode: MODES[type] }),
  }));
  return { name, statuses, ...(version >= 14 ? { system: { changes: list } } : { changes: list }) };
}

/** Gives them all to a Passive, and returns the names of those that pause. */
async function pausedOf(gm, effects) {
  await gm.run(async (effects) => void (await actor("A2").createEmbeddedDocuments("ActiveEffect", effects)), effects);
  return gm.run(() =>
    actor("A2")
      .effects.filter(({ disabled }) => disabled)
      .map(({ name }) => name),
  );
}

describeOnEachSystem((system) => {
  test("effects and statuses pause on the bench unless they are known to help", async () => {
    const { gm } = await sitDownTo(system);
    const effects = OUR_EFFECTS.filter(({ since = 13 }) => system.version >= since);
    const statuses = [...STATUSES, ...(isCurrent(system) ? ["dying", "groggy"] : [])];
    const known = await gm.run(() =>
      CONFIG.statusEffects
        .filter(({ name, icon }) => name.startsWith("DCC.") || icon?.startsWith("systems/dcc"))
        .map(({ id }) => id),
    );
    expect(known.toSorted()).toEqual(statuses.toSorted());

    const all = [
      ...effects.map((each) => effectData(each, system.version)),
      ...statuses.map((id) => ({ name: id, statuses: [id] })),
    ];
    const harmful = [
      ...effects.filter(({ harms }) => harms).map(({ name }) => name),
      ...statuses.filter((id) => id !== "battle-rage"),
    ];
    expect(await pausedOf(gm, all)).toEqual(harmful);
  });

  test("a paused effect outlasts DCC's sweep and Foundry's expiry, then runs the rounds that it had left", async () => {
    const { gm, a } = await sitDownTo(system);
    await gm.addEffect("A1", { name: "Stung", statuses: ["stumbling"] }, 3);
    await gm.addEffect("B1", { name: "Stung", statuses: ["stumbling"] }, 3);
    await gm.combat("nextRound");
    await a.api("switchOut", "A1", "A2");
    for (let round = 2; round < 7; round += 1) await gm.combat("nextRound");
    expect([await gm.effect("A1", "Stung"), await gm.effect("B1", "Stung")]).toEqual([
      { disabled: true, rounds: null },
      null,
    ]);

    await a.api("switchOut", "A2", "A1");
    expect(await gm.effect("A1", "Stung")).toEqual({ disabled: false, rounds: 2 });
    await gm.combat("nextRound");
    expect(await gm.effect("A1", "Stung")).toMatchObject({ disabled: false });
    await gm.combat("nextRound");
    await gm.combat("nextRound");
    expect(await gm.effect("A1", "Stung")).toBeNull();
  });
});

describeOnEachSystem(
  (system) => {
    test("of the 51 effects in DCC's compendium, the 16 penalties and the smaller action die pause", async () => {
      const sources = path.join(system.system, "packs/dcc-effects/src");
      const effects = readdirSync(sources).map((file) => JSON.parse(readFileSync(path.join(sources, file), "utf8")));
      const harmful = effects.map(({ name }) => name).filter((name) => /Penalty|-1d/.test(name));
      expect([effects.length, harmful.length]).toEqual([51, 17]);
      const { gm } = await sitDownTo(system);
      expect(
        await pausedOf(
          gm,
          effects.map(({ name, changes }) => ({ name, system: { changes } })),
        ),
      ).toEqual(harmful);
    });
  },
  (system) => system.real && isCurrent(system),
);
