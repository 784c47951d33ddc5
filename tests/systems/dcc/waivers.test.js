/* global actor, token */
import { expect, test } from "vitest";
import { castWith } from "../../foundry/support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { windowOf } from "../../windows/support.js";
import { HP } from "./routes.js";
import { isCurrent, sitDownTo } from "./support.js";

/** Stamina, its maximum, HP, its maximum, and Stamina after each line of the ability log. */
const sheetOf = (gm, name) =>
  gm.run((name) => {
    const { abilities, attributes, abilityLog } = actor(name).system;
    const [{ sta }, { hp }] = [abilities, attributes];
    return [sta.value, sta.max, hp.value, hp.max, abilityLog.map(({ newValue }) => newValue)];
  }, name);

/** A1 and B1, both level 2, roll at the Door and tap out. The Door's point costs B1 HP, and the next would cost A1. */
async function afterTwoTapOuts(system, on) {
  const cast = castWith({ A1: { level: 2, stamina: 14, hp: 10 }, B1: { level: 2, stamina: 13, hp: 12 } });
  const { gm } = await sitDownTo(system, { cast, on: ["enableDeathClock", ...on] });
  for (const name of ["A1", "B1"]) {
    await gm.damage(name, 20);
    await gm.api("stand", name);
    await gm.damage(name, 1);
    await gm.fixDice(5);
    await gm.api("rollDeathsDoor", name);
    await gm.api("tapOut", name);
  }
  await gm.endFight();
  const aftermath = windowOf(gm, "tact-aftermath");
  async function waive(item) {
    for (const name of ["A1", "B1"]) await aftermath.press("Waive", name, item);
    return [await sheetOf(gm, "A1"), await sheetOf(gm, "B1")];
  }
  return { gm, aftermath, waive };
}

describeOnEachSystem((system) => {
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
