import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { HP } from "./routes.js";
import { isCurrent, sitDownTo } from "./support.js";

/** Brings an Active character to 0 HP, and has them make these rolls at Death's Door. */
async function rollAtTheDoor({ gm }, name, ...dice) {
  await gm.damage(name, 20);
  await gm.api("stand", name);
  for (const die of dice) {
    await gm.damage(name, 1);
    await gm.fixDice(die);
    await gm.api("rollDeathsDoor", name);
  }
}

describeOnEachSystem((system) => {
  test.for(isCurrent(system) ? [false, true] : [false])(
    "with the ability log %s, any number of rolls costs one point, and never the last HP",
    async (log) => {
      const cast = castWith({ A1: { stamina: 9, level: 2, hp: 8 }, B1: { stamina: 9, level: 2, hp: 8, type: "NPC" } });
      const table = await sitDownTo(system, {
        cast,
        on: ["enableDeathClock", ...(log ? ["enableAbilityScoreLog"] : [])],
      });
      const { gm } = table;
      await rollAtTheDoor(table, "A1", 5, 6, 1);
      await rollAtTheDoor(table, "B1", 5);
      await gm.endFight();
      expect([await gm.stamina("A1"), await gm.stamina("B1"), await gm.stamina("A2")]).toEqual([
        [8, 8],
        [8, 8],
        [11, 11],
      ]);
      // From 9 to 8 the modifier falls by one, which is 2 HP at level 2 where DCC keeps count.
      expect(await gm.read("A1", "system.attributes.hp")).toMatchObject({ value: 1, max: log ? 6 : 8 });
      expect([await gm.hp("B1"), await gm.statuses("A1"), await gm.statuses("B1")]).toEqual([0, [], []]);
      const entries = (await gm.read("A1", "system.abilityLog")) ?? [];
      expect(entries).toMatchObject(log ? [{ ability: "sta", change: -1, maxChange: -1, type: "otherPermanent" }] : []);
    },
  );

  test("Stamina stops at the least that this release can store", async () => {
    const table = await sitDownTo(system, { cast: castWith({ A1: { stamina: 1 } }) });
    await rollAtTheDoor(table, "A1", 1);
    const writes = await table.writesDuring(table.gm.endFight);
    expect(await table.gm.stamina("A1")).toEqual([isCurrent(system) ? 0 : 1, 1]);
    // Foundry would clamp it too, but the Aftermath would then list a loss that never happened.
    expect(JSON.stringify(writes).includes("system.abilities.sta.value")).toBe(isCurrent(system));
  });

  test("with no Death Clock, bleeding out is shown until healing or death, and costs nothing by itself", async () => {
    const { gm, a } = await sitDownTo(system);
    for (const name of ["A1", "A2"]) {
      await gm.damage(name, 4);
      await a.api("tapOut", name);
    }
    await gm.endFight();
    expect([await gm.statuses("A1"), await gm.statuses("A2")]).toEqual([["dying"], ["dying"]]);
    await a.update("A1", { [HP]: 1 });
    await gm.status("A2", "dead");
    expect([await gm.statuses("A1"), await gm.stamina("A1"), await gm.statuses("A2")]).toEqual([
      [],
      [11, 11],
      ["dead"],
    ]);
  });
});
