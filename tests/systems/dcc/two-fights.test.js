import { expect, test } from "vitest";
import { newEncounter } from "../../support/in-client.js";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { windowOf } from "../../ui/support.js";
import { HP } from "./routes.js";
import { isCurrent, sitDownTo } from "./support.js";

/** A2, of level 2, was left bleeding by a first fight. In the next, A1 opens and A2 is on the bench. */
async function afterAFirstFight(system) {
  const cast = castWith({ A2: { level: 2 } });
  const { gm, a } = await sitDownTo(system, { cast, on: ["enableDeathClock"] });
  await a.api("tapOut", "A1");
  await gm.damage("A2", 4);
  await gm.api("tapOut", "A2");
  await gm.endFight();
  const aftermath = windowOf(gm, "tact-aftermath");
  return {
    ...{ gm, a, aftermath },
    async beginAnother(initiatives = { A1: 20, A2: null, G1: 10 }) {
      await gm.run(newEncounter, initiatives);
      await gm.combat("startCombat");
    },
    async show(index) {
      const { id } = await gm.run((index) => game.settings.get("tact", "endings").aftermaths[index], index);
      await gm.run(async (id) => void (await game.modules.get("tact").api.openAftermath(id)), id);
    },
    summaries: async () =>
      (await a.cards()).map(({ text }) => text).filter((text) => text.startsWith("The fight ended")),
  };
}

describeOnEachSystem((system) => {
  test.for([0, 1])(
    "bleeding that runs through two fights is tended and charged once, in Aftermath %i",
    async (index) => {
      const { gm, aftermath, beginAnother, show, summaries } = await afterAFirstFight(system);
      await beginAnother();
      await gm.combat("nextRound");
      await gm.endFight();
      expect((await summaries())[1]).toMatch(/A2 Bleeding out, with 2 rounds left\. Characters/);
      await show(index);
      await aftermath.press("Tend", "A2", "bleeding");
      await show(1 - index);
      expect(await aftermath.about("A2")).toContain("Tended");
      await aftermath.press("Tend all");
      expect([await gm.hp("A2"), await gm.stamina("A2"), await gm.statuses("A2")]).toEqual([1, [10, 10], []]);
      expect((await summaries()).map((text) => text.includes("Tended"))).toEqual([true, true]);
    },
  );

  test.for([
    ["Tend", 1, 10],
    ["Waive", 0, 11],
  ])("%s in the first Aftermath holds when it is pressed during the second fight", async ([button, hp, stamina]) => {
    const { gm, aftermath, beginAnother, summaries } = await afterAFirstFight(system);
    await beginAnother();
    await aftermath.press(button, "A2", "bleeding");
    await gm.endFight();
    expect([await gm.hp("A2"), await gm.stamina("A2"), await gm.statuses("A2")]).toEqual([hp, [stamina, stamina], []]);
    expect((await summaries()).join()).not.toContain("Bleeding out");
  });

  test("a new wound does not reopen one that was healed", async () => {
    const { gm, aftermath, beginAnother, summaries } = await afterAFirstFight(system);
    await gm.update("A2", { [HP]: 3 });
    await beginAnother({ A2: 20, A3: null, G1: 10 });
    await gm.damage("A2", 4);
    await gm.api("tapOut", "A2");
    await gm.endFight();
    const saved = expect.stringContaining("A2 Tapped out. Saved from bleeding out by other means.");
    expect(await summaries()).toEqual([saved, expect.stringContaining("Bleeding out")]);
    await aftermath.press("Tend all");
    expect(await summaries()).toEqual([saved, expect.stringContaining("Tended")]);
  });

  test("the first summary learns of a death in the second fight", async () => {
    const { gm, beginAnother, summaries } = await afterAFirstFight(system);
    await beginAnother();
    await gm.status("A2", "dead");
    await gm.endFight();
    expect(await summaries()).toEqual([expect.stringContaining("has died since"), expect.stringContaining("A2 Died.")]);
  });
}, isCurrent);
