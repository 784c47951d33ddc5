import { expect, test } from "vitest";
import { deal, describeOnDnd5e, marks } from "./support.js";

const LEGENDARY = { resources: { legact: { max: 3, spent: 2 } } };
const SPENT = "system.resources.legact.spent";

describeOnDnd5e(({ inFight }) => {
  test("tied slots keep their order and one turn each, whoever steps in", async () => {
    // By name the order is A1, B1, G1, G2. A2 is called Zed, who would come last.
    const members = Object.fromEntries(["A1", "B1", "G1", "G2"].map((name) => [name, { initiative: 12 }]));
    const { gm, a, b, join } = await inFight({}, { members });
    await gm.update("A2", { name: "Zed" });
    const turns = [await gm.turn()];
    await a.api("switchOut", "A1", "A2");
    turns.push(await gm.turn());
    await deal(b, "B1", 1);
    await deal(gm, "G1", 10);
    for (let turn = 0; turn < 3; turn += 1) turns.push(await gm.combat("nextTurn").then(gm.turn));
    expect(turns).toEqual(["1:A1", "1:B1", "1:G3", "1:G2", "2:A2"]);
    expect(await (await join("Player 3")).rows()).toEqual(["A2", "B1", "G3", "G2"]);

    // A new initiative still moves a row.
    await gm.run(async () => void (await game.combat.turns.at(-1).update({ initiative: 30 })));
    expect([await b.rows(), await b.turn()]).toEqual([["G2", "A2", "B1", "G3"], "2:A2"]);
  });

  test("a group of foes opens when the fight begins, and stays closed if the user closes it", async () => {
    const { gm } = await inFight({}, { members: { G2: { initiative: 15 } }, begin: false });
    const isClosed = () =>
      gm.run(async () => {
        await (globalThis.tracker ??= new CONFIG.ui.combat()).render({ force: true });
        return globalThis.tracker.element.querySelector(".combatant-group").classList.contains("collapsed");
      });
    expect(await isClosed()).toBe(true);
    await gm.combat("startCombat");
    expect(await isClosed()).toBe(false);
    await gm.run(() => globalThis.tracker.element.querySelector(".combatant-group").click());
    expect(await isClosed()).toBe(true);
  });

  test("a foe who starts on the bench steps in with all its legendary actions", async () => {
    const { gm } = await inFight({ G1: LEGENDARY });
    expect([await gm.standing("G3"), await gm.read("G1", SPENT), await gm.read("G3", SPENT)]).toEqual([
      "passive",
      0,
      0,
    ]);
  });

  test("the setting that downs creatures at 0 HP spares those who have the Door", async ({ skip }) => {
    const { gm, a } = await inFight({}, { settings: { "dnd5e.autoApplyDowned": "all" } });
    skip(!(await gm.run(() => game.settings.settings.has("dnd5e.autoApplyDowned"))), "it is new in dnd5e 6");
    await deal(gm, "A1", 10);
    await a.api("stand", "A1");
    await a.update("A1", { "system.attributes.hp.temp": 2 });
    expect([await a.standing("A1"), await marks(a, "A1")]).toEqual(["active", []]);
    await deal(gm, "G1", 10);
    expect([await gm.standing("G1"), await gm.standing("G3")]).toEqual(["dead", "active"]);
    await gm.combat("delete");
    expect([await marks(gm, "G1"), await marks(gm, "G3")]).toEqual([["dead"], []]);

    // In an encounter with no fight, it works as usual.
    await gm.run(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      await TokenDocument.createCombatants([globalThis.token("B1")], { combat });
    });
    await deal(gm, "B1", 10);
    expect(await marks(gm, "B1")).toContain("unconscious");
  });
});
