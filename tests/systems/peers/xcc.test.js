/* global actor */
import { expect, test } from "vitest";
import { useBrowser } from "../../browser/support/play.js";
import { describeWithPackages } from "../../support/systems.js";
import { castWith } from "../../support/table.js";
import { folder, sitDownTo } from "../dcc/support.js";
import { sitWith } from "./support.js";

/** Both modules load after TACT here, which is the order in which one could throw our classes away. */
function testFight(system, module) {
  test("the bench is safe, the Door holds the Death Clock off, and an attack makes a Tap-Out wait", async () => {
    const cast = castWith({ A1: { level: 1 } });
    const options = { cast, on: ["enableDeathClock"], lateModules: [module] };
    const { gm, a } = await sitDownTo({ version: 14, system }, options);
    await gm.damage("A2", 3);
    await a.attack("A2", "G1", 15);
    expect([await gm.hp("A2"), await gm.dccCards("isToHit")]).toEqual([4, 0]);

    await gm.damage("A1", 9);
    expect([await gm.hp("A1"), await gm.clocks("A1"), await gm.standing("A1")]).toEqual([0, [], "active"]);
    await a.api("stand", "A1");
    await gm.attack("G1", "A1", 15);
    await a.api("tapOut", "A1");
    expect((await a.inFight("A1")).waiting).toMatchObject({ move: "tapOut" });
    await gm.combat("nextTurn");
    await gm.endFight();
    expect(await gm.clocks("A1")).toEqual([1]);
    expect(gm.notices().join()).not.toContain("replaced a class");
  });
}

/** Opens a character's sheet of this class, and clicks the first thing on it that has this action or CSS class. */
async function clickOnSheet(user, name, sheetClass, action) {
  await user.does.run(
    async ({ name, sheetClass, action }) => {
      const { id } = Object.values(CONFIG.Actor.sheetClasses.Player).find(({ cls }) => cls.name === sheetClass);
      await actor(name).setFlag("core", "sheetClass", id);
      await actor(name).update({ "system.config.showBackstab": true });
      const sheet = await actor(name).sheet.render({ force: true });
      sheet.element.querySelector(action.startsWith(".") ? action : `[data-action=${action}]`).click();
    },
    { name, sheetClass, action },
  );
  await user.does.run(async (name) => void (await actor(name).sheet.close()), name);
}

function testSheets(system, module, rolls) {
  useBrowser();

  test("its sheets roll nothing for someone on the bench, and what they roll for the Active is aimed", async () => {
    const settings = { "dcc.systemMigrationVersion": 0.72, "dcc.showRollModifierByDefault": false };
    const items = [{ name: "Knife", type: "weapon", system: { melee: true, equipped: true, damageWeapon: "1d4" } }];
    const options = { system, settings, cast: castWith({ A1: { items }, A2: { items } }), lateModules: [module] };
    const { gm, a } = await sitWith([folder("modules/headless-aids")], options);
    await gm.does.combat("startCombat");
    await a.does.run(() => {
      globalThis.token("G1").object.setTarget();
      // Every die shows its highest face.
      CONFIG.Dice.randomUniform = () => 0.001;
    });
    const threats = () =>
      gm.does.run(() => game.combat.flags.tact.fight.state.characters.reduce((sum, each) => sum + each.threats, 0));
    const rolled = () => gm.does.run(() => game.messages.filter(({ speaker }) => speaker.actor).length);
    for (const [index, [sheetClass, action]] of rolls.entries()) {
      const before = await rolled();
      await a.heard();
      await clickOnSheet(a, "A2", sheetClass, action);
      expect([action, await rolled(), await a.heard()]).toEqual([action, before, ["TACT.refusal.attackerNotActive"]]);
      await clickOnSheet(a, "A1", sheetClass, action);
      expect([action, await threats()]).toEqual([action, index + 1]);
    }
  });
}

const XCC_ROLLS = [
  ["XCCActorSheetAthlete", "rollGrapple"],
  ["XCCActorSheetBrawler", "rollUnarmedAttack"],
  ["XCCActorSheetBlaster", "rollSpellCheck"],
  ["XCCActorSheetMessenger", "rollHolyAct"],
  ["XCCActorSheetHalfElf", ".backstab-button"],
];

/** It rolls with a plain object among the actor's items. */
const FREE_ATTACK = ["XCCActorSheetMessenger", "rollFreeAttack"];

for (const [title, variable, rolls] of [
  ["XCC 0.5.4", "XCC_PATH", [...XCC_ROLLS, FREE_ATTACK]],
  ["XCC 0.5.0, which replaces the Actor class", "XCC_050_PATH", XCC_ROLLS],
  ["MCC", "MCC_PATH", [["ActorSheetShaman", "rollSpellCheck"]]],
]) {
  describeWithPackages(`With ${title}`, ["DCC_PATH", variable], (system, module) => {
    testFight(system, module);
    testSheets(system, module, rolls);
  });
}
