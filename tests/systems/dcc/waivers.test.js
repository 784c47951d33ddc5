/* global actor, token */
import fc from "fast-check";
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { windowOf } from "../../ui/support.js";
import { HP } from "./routes.js";
import { isCurrent, sitDownTo } from "./support.js";

/** Stamina, its maximum, HP, its maximum, and Stamina after each line of the ability log. */
const sheetOf = (gm, name) =>
  gm.run((name) => {
    const { abilities, attributes, abilityLog } = actor(name).system;
    const [{ sta }, { hp }] = [abilities, attributes];
    return [sta.value, sta.max, hp.value, hp.max, abilityLog.map(({ newValue }) => newValue)];
  }, name);

async function rollAndTapOut(gm, name) {
  await gm.damage(name, 20);
  await gm.api("stand", name);
  await gm.damage(name, 1);
  await gm.fixDice(5);
  await gm.api("rollDeathsDoor", name);
  await gm.api("tapOut", name);
}

/** A1 and B1, both level 2, roll at the Door and tap out. The Door's point costs B1 HP, and the next would cost A1. */
async function afterTwoTapOuts(system, on) {
  const cast = castWith({ A1: { level: 2, stamina: 14, hp: 10 }, B1: { level: 2, stamina: 13, hp: 12 } });
  const { gm } = await sitDownTo(system, { cast, on: ["enableDeathClock", ...on] });
  for (const name of ["A1", "B1"]) await rollAndTapOut(gm, name);
  await gm.endFight();
  const aftermath = windowOf(gm, "tact-aftermath");
  async function waive(item) {
    for (const name of ["A1", "B1"]) await aftermath.press("Waive", name, item);
    return [await sheetOf(gm, "A1"), await sheetOf(gm, "B1")];
  }
  return { gm, aftermath, waive };
}

const CHARACTERS = fc.record({
  // Each of these is at, or just above, a step in DCC's table of modifiers.
  stamina: fc.constantFrom(6, 7, 9, 10, 13, 14, 16, 17, 18),
  level: fc.nat(4),
  hp: fc.integer({ min: 2, max: 14 }),
  order: fc.constantFrom(["Tend", "loss", "rescue"], ["Tend", "rescue", "loss"], ["loss", "Tend", "rescue"]),
});

/** Stamina, its maximum, maximum HP and the length of the log, for someone who has only ever lost this many points. */
function afterLosing(points, { stamina, level, hp }, modifiers) {
  const dice = Math.max(1, level);
  const maxHp = hp + dice * (modifiers[stamina - points] - modifiers[stamina]);
  return [stamina - points, stamina - points, Math.max(maxHp, Math.min(hp, dice)), points];
}

describeOnEachSystem((system) => {
  test("in any order, a sheet shows only the points that are not waived", async () => {
    const sampled = fc.sample(CHARACTERS, { numRuns: 8, seed: Number(process.env.SEED ?? 1) });
    const party = sampled.map((each, index) => ({ ...each, name: `A${index}`, maxHp: each.hp, player: "Player 1" }));
    const cast = [...party, { name: "Spare", player: "Player 1" }, { name: "G1", copyOf: "Goblin" }];
    const { gm } = await sitDownTo(system, { cast, on: ["enableDeathClock", "enableAbilityScoreLog"] });
    for (const { name } of party) await rollAndTapOut(gm, name);
    await gm.endFight();

    const aftermath = windowOf(gm, "tact-aftermath");
    const modifiers = await gm.run(() => CONFIG.DCC.abilityModifiers);
    for (const character of party) {
      let points = 1;
      for (const step of character.order) {
        await aftermath.press(
          ...(step === "Tend" ? [step, character.name, "bleeding"] : ["Waive", character.name, step]),
        );
        points += step === "Tend" ? 1 : -1;
        const [stamina, max, , maxHp, log] = await sheetOf(gm, character.name);
        expect([stamina, max, maxHp, log.length], JSON.stringify(character)).toEqual(
          afterLosing(points, character, modifiers),
        );
      }
      expect(await gm.hp(character.name)).toBe(1);
    }
  }, 60_000);

  test.for([
    ["loss", "rescue"],
    ["rescue", "loss"],
  ])("with the ability log on, waiving the %s and the %s leaves no trace of each", async ([first, second]) => {
    const { aftermath, waive } = await afterTwoTapOuts(system, ["enableAbilityScoreLog"]);
    await aftermath.press("Tend all");
    expect(await waive(first)).toEqual([
      [13, 13, 1, 10, [13]],
      [12, 12, 1, 10, [12]],
    ]);
    expect(await waive(second)).toEqual([
      [14, 14, 1, 10, []],
      [13, 13, 1, 12, []],
    ]);
  });

  test.for([true, false])("with the log %s, the Door's point is given back under DCC's own rescue", async (log) => {
    const { gm, waive } = await afterTwoTapOuts(system, log ? ["enableAbilityScoreLog"] : []);
    for (const name of ["A1", "B1"]) await gm.update(name, { [HP]: 6 });
    const [a1, b1] = await waive("loss");
    expect(a1).toEqual(log ? [13, 13, 6, 10, [13]] : [13, 14, 6, 10, []]);
    expect(b1).toEqual(log ? [12, 12, 6, 10, [12]] : [12, 13, 6, 12, []]);
  });

  test("a hit that crosses the write of the Door's cost in HP still counts", async () => {
    const cast = castWith({ B1: { level: 2, stamina: 13, hp: 12 } });
    const network = { latency: 100, virtualClock: true };
    const { world, gm, b } = await sitDownTo(system, { cast, on: ["enableAbilityScoreLog"], ...network });
    await rollAndTapOut(gm, "B1");
    await gm.update("B1", { [HP]: 12 });
    const stop = world.intercept((message) => {
      if (message.type !== "Actor" || !JSON.stringify(message).includes('"hp":{"value":10')) return undefined;
      stop();
      return b.start(async (path) => void (await actor("B1").update({ [path]: 7 })), HP);
    });
    await gm.endFight();
    expect(await sheetOf(gm, "B1")).toEqual([12, 12, 5, 10, [12]]);
  });

  test.each([true, false])("a loss of Stamina that crosses the Door's counts too (ability log: %s)", async (log) => {
    const { world, gm, b } = await sitDownTo(system, { on: log ? ["enableAbilityScoreLog"] : [] });
    await rollAndTapOut(gm, "B1");
    const stop = world.intercept((message) => {
      if (message.type !== "Actor" || !JSON.stringify(message).includes('"sta":{"value":10')) return undefined;
      stop();
      return b.start(async () => void (await actor("B1").update({ "system.abilities.sta.value": 8 })));
    });
    await gm.endFight();
    expect((await gm.stamina("B1"))[0]).toBe(7);
  });

  test("Tend leaves 1 HP showing when an effect adds to it, and the clock takes no one for fallen", async () => {
    const { gm, aftermath } = await afterTwoTapOuts(system, []);
    await gm.run(async (key) => {
      await actor("A1").update({ [key]: -3 });
      const changes = [{ key, type: "add", value: "3" }];
      await token("A1").actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", system: { changes } }]);
    }, HP);
    await aftermath.press("Tend", "A1", "bleeding");
    expect([await gm.hp("A1"), await gm.statuses("A1")]).toEqual([1, []]);
    expect(await aftermath.about("A1")).toContain("1/10 HP");
  });
}, isCurrent);
