import { describe, expect, onTestFinished, test } from "vitest";
import { launchBrowser, openPage } from "../browser/support/index.js";
import { attack, damage, hitPoints, setScene, statuses } from "./dcc-flows.js";
import { open } from "./support.js";

const SETTINGS = {
  "dcc.autoApplyDamage": true,
  "dcc.autoApplyDeadStatus": true,
  "dcc.enableDeathClock": true,
  "dcc.showWelcomeDialog": false,
};
// In a new world, DCC 0.66 runs a migration that calls `isObjectEmpty`, which 13 does not have.
const MIGRATED = { "dcc.systemMigrationVersion": 0.66 };

for (const [version, variable] of [
  [14, "DCC_PATH"],
  [13, "DCC_13_PATH"],
]) {
  const system = process.env[variable];
  if (!system)
    process.stderr.write(`Skipped: unmodified DCC on ${version}. Set ${variable} to its folder to run it.\n`);

  describe.skipIf(!system).each(["headless", "in a page"])(`unmodified DCC on ${version}, %s`, (place) => {
    async function fight() {
      const table = await open(version, { system, settings: { ...SETTINGS, ...(version === 13 && MIGRATED) } });
      if (place !== "headless") Object.assign(table, await moveToPages(table));
      expect(await table.gm.run(setScene)).toEqual([true, true]);
      return table;
    }

    test("it gets ready, and a player attacks and casts", async () => {
      const { gm, player } = await fight();
      for (const client of [gm, player])
        expect(await client.run(() => globalThis.probe.phases.at(-1))).toBe("dcc.ready");
      await player.run(attack);
      expect(
        await gm.run(() => game.messages.find((message) => message.getFlag("dcc", "isToHit")).rolls[0].total),
      ).toBe(15);
      expect(await gm.run(hitPoints, "Rat")).toBe(version === 14 ? 4 : 9);
      await player.run(
        async () => void (await game.actors.getName("Ann").rollSpellCheck({ showModifierDialog: false })),
      );
      expect(await gm.run(() => game.messages.contents.at(-1).getFlag("dcc", "RollType"))).toBe("SpellCheck");
    });

    test("damage goes below 0, effects expire by round, and 0.70 marks the dead and runs the Death Clock", async () => {
      const { gm, player } = await fight();
      for (const name of ["Rat", "Ann"]) await gm.run(damage, [name, 12]);
      expect(await player.run(hitPoints, "Ann")).toBe(-3);
      await gm.run(async () => {
        const hex = { name: "Hex", statuses: ["curse"], duration: { rounds: 2 } };
        await game.actors.getName("Ann").createEmbeddedDocuments("ActiveEffect", [hex]);
      });
      const [dead, dying] = version === 14 ? [["dead"], ["dying"]] : [[], []];
      expect([await player.run(statuses, "Rat"), await player.run(statuses, "Ann")]).toEqual([
        dead,
        [...dying, "curse"],
      ]);
      for (let round = 0; round < 3; round++) await gm.run(async () => void (await game.combat.nextRound()));
      expect(await player.run(statuses, "Ann")).toEqual(dead);
    });
  });
}

async function moveToPages({ world, gm, player }) {
  await Promise.all([gm.leave(), player.leave()]);
  const [browser, url] = await Promise.all([launchBrowser(), world.listen(0)]);
  const pages = [];
  onTestFinished(async () => {
    await browser.close();
    expect(pages.flatMap(({ errors }) => errors)).toEqual([]);
  });
  async function seat(name) {
    const page = await openPage(browser, url, name);
    pages.push(page);
    await world.settled();
    return { run: (...args) => page.evaluate(...args).finally(() => world.settled()) };
  }
  return { gm: await seat("GM"), player: await seat("Player 1") };
}
