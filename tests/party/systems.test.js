/* global actor, token */
import { expect, test } from "vitest";
import { describeOnEachSystem, settledDcc } from "../support/systems.js";
import { sitDown } from "../support/table.js";
import { deal, describeOnDnd5e } from "../systems/dnd5e/support.js";
import { windowOf } from "../ui/support.js";
import { dropAfter, noEncounter, partyOf } from "./support.js";

const DOOR = { "tact.doorBetweenFights": true };

describeOnEachSystem(
  ({ system, version }) => {
    test("a trap brings a peasant to the Door by any route, with the Death Clock on, and with no GM", async () => {
      const settings = { ...settledDcc(version), ...DOOR, ...(version === 14 && { "dcc.enableDeathClock": true }) };
      const { gm, a, b, join } = await sitDown({ system, version, settings, begin: false });
      await noEncounter(gm);
      const state = async (name) => [await a.hp(name), (await a.stamina(name))[0], await a.statuses(name)];
      await gm.api("openParty");

      await a.damage("A1", 9);
      await gm.typeOnBar("A2", -9);
      await a.update("A3", { "system.attributes.hp.value": -2 });
      for (const name of ["A1", "A2", "A3"]) expect(await state(name)).toEqual([0, 11, ["dying"]]);

      await a.api("openParty");
      for (const [name, die] of Object.entries({ A1: 5, A2: 6, A3: 12 })) {
        await gm.damage(name, 1);
        await gm.fixDice(die);
        await windowOf(a, "tact-seating").press("Roll");
      }
      expect((await b.cards()).filter(({ rolls }) => rolls.length > 0).map(({ rolls }) => rolls[0])).toEqual([
        5, 6, 12,
      ]);
      await a.damage("A1", -2);
      await gm.update("A2", { "system.attributes.hp.value": 3 });
      // Without a Death Clock, nothing charges for a rescue that is typed on the sheet.
      expect([await state("A1"), await state("A2"), await state("A3")]).toEqual([
        [2, 9, []],
        [3, version === 14 ? 9 : 10, []],
        [0, 11, ["dead"]],
      ]);

      await gm.leave();
      for (const amount of [1, 9]) await b.damage("B1", amount);
      expect(await state("B1")).toEqual([3, 11, []]);
      const back = await join("GM");
      expect([await state("B1"), await partyOf(back)]).toMatchObject([[0, 11, ["dying"]], { A3: "Player 1 dead" }]);
    });

    test("a roll that fails between fights asks for Luck, and is paid for once if the GM drops", async () => {
      const settings = { ...settledDcc(version), ...DOOR, "tact.luck": true, "tact.autoRoll": true };
      const { gm, a, b, join, world } = await sitDown({ system, version, settings, begin: false, virtualClock: true });
      await noEncounter(gm);
      for (const name of ["A1", "A2"]) {
        await gm.damage(name, 9);
        await gm.fixDice(14);
        await gm.damage(name, 1);
      }
      expect(await b.api("burnLuck", "A1")).toEqual({ ok: false, reason: "notYours" });
      expect(await a.api("acceptDeath", "A2")).toEqual({ ok: true });

      await a.api("openParty");
      const board = windowOf(a, "tact-seating");
      expect(await board.text()).toContain("You rolled 14 against 11. Burn 3 Luck to live?");
      await dropAfter(world, 2, () => board.press("Burn Luck"));
      await join("GM");
      await world.wait(5000);
      expect([
        await a.read("A1", "system.abilities.lck.value"),
        await a.statuses("A1"),
        await a.statuses("A2"),
      ]).toEqual([7, ["dying"], ["dead"]]);
      expect([(await b.chat()).match(/A1 burns 3 Luck/g), await board.text()]).toEqual([
        ["A1 burns 3 Luck"],
        expect.not.stringContaining("Burn"),
      ]);
    });
  },
  ({ real, version }) => real || version === 14,
);

test("with the setting off, a trap is the system's own business, and a world that never used the board writes nothing", async () => {
  const { gm, writesDuring } = await sitDown({ begin: false });
  const writes = await writesDuring(async () => {
    await gm.api("openParty");
    await gm.update("A1", { "system.attributes.hp.value": -2 });
    await gm.status("A2", "dead");
  });
  expect([writes.length, await partyOf(gm)]).toMatchObject([2, { A1: "Player 1 dead", A2: "Player 1 dead" }]);
});

describeOnDnd5e(
  ({ inFight }) => {
    test("the foes' experience is shared, and can be taken back, and a trap starts the death saves", async () => {
      const { gm, a, b } = await inFight({ G1: { details: { cr: 1 } } }, { settings: DOOR });
      await gm.combat("delete");
      await gm.api("openAftermath");
      const aftermath = windowOf(gm, "tact-aftermath");
      expect(await aftermath.text()).toContain("The foes are worth 600 XP.");
      await aftermath.press("Give");
      expect(await gm.read("A2", "system.details.xp.value")).toBe(120);
      await aftermath.press("Take back");
      await aftermath.set("tact-share", "300");
      await aftermath.press("Give");
      expect([await gm.read("A2", "system.details.xp.value"), await aftermath.text()]).toEqual([
        300,
        expect.stringContaining("Ready for the next level"),
      ]);

      await deal(gm, "A1", 50);
      expect([await gm.hp("A1"), await gm.statuses("A1")]).toEqual([0, expect.arrayContaining(["dying"])]);

      // dnd5e redraws the Items sidebar for a container, and a headless client has none.
      for (const user of [gm, a, b]) await user.run(() => void (ui.items = { render() {} }));
      await gm.run(async () => {
        const [pack] = await actor("B1").createEmbeddedDocuments("Item", [{ name: "Pack", type: "container" }]);
        await actor("B1").createEmbeddedDocuments("Item", [
          { name: "Gem", type: "loot", system: { container: pack.id } },
        ]);
        await token("B1").actor.toggleStatusEffect("dead", { active: true });
      });
      await gm.api("openParty");
      for (const label of ["Graveyard (1)", "Pass gear and coins to"]) await windowOf(gm, "tact-seating").press(label);
      const items = await gm.run(() => [
        actor("B2").items.getName("Gem").container.name,
        actor("B1").items.map(({ type }) => type),
      ]);
      expect(items).toEqual(["Pack", ["feat", "feat", "feat"]]);
    });
  },
  ({ real, version }) => real && version === 14,
);
