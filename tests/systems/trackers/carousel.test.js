/* global dock */
import { describe, expect, test } from "vitest";
import { sitDown } from "../../support/table.js";

/**
 * Carousel Combat Tracker cannot be loaded here, so this draws when it does, and is as stale as it would be. It sorts
 * the Combatants itself, rebuilds only when one comes, goes or changes initiative, and otherwise repaints one portrait.
 */
function openDock() {
  const { combat } = game;
  const sorted = () => combat.combatants.contents.sort(combat._sortCombatants);
  let portraits;
  const rebuild = () => void (portraits = new Map(sorted().map((row) => [row, row.name])));
  Hooks.on("createCombatant", rebuild);
  Hooks.on("deleteCombatant", rebuild);
  Hooks.on("updateCombatant", (row, changed) => {
    if ("initiative" in changed) rebuild();
    else if (portraits.has(row)) portraits.set(row, row.name);
  });
  rebuild();
  globalThis.dock = {
    show: () => [...portraits].map(([row, name]) => (row === combat.combatant ? `[${name}]` : name)).join(" "),
    setAsCurrent: (name) => combat.update({ turn: sorted().findIndex((row) => row.name === name) }),
  };
}

describe.for([13, 14])("With Carousel's way of drawing and writing, on Foundry %i", (version) => {
  async function sitAtDock() {
    const table = await sitDown({ version, begin: false });
    for (const user of [table.gm, table.b]) await user.run(openDock);
    await table.gm.combat("startCombat");
    async function shown() {
      const [forGM, forPlayer] = [await table.gm.run(() => dock.show()), await table.b.run(() => dock.show())];
      expect(forPlayer).toBe(forGM);
      return forGM;
    }
    return { ...table, shown };
  }

  test("every client shows the right Active and turn after a switch, a tap, a death and an undo", async () => {
    const { gm, a, b, shown } = await sitAtDock();
    expect(await shown()).toBe("[A1] G1 B1 G2");
    await a.api("switchOut", "A1", "A2");
    expect(await shown()).toBe("A2 [G1] B1 G2");
    await b.api("tapOut", "B1");
    expect(await shown()).toBe("A2 [G1] B2 G2");
    await gm.api("undo");
    expect(await shown()).toBe("A2 [G1] B1 G2");
    await gm.damage("G1", 9);
    expect(await shown()).toBe("A2 [G3] B1 G2");
    await gm.damage("G2", 9);
    expect(await shown()).toBe("A2 [G3] B1");
  });

  test("its raw write of the turn is followed", async () => {
    const { gm, a, b, shown } = await sitAtDock();
    await gm.run(async () => void (await dock.setAsCurrent("B1")));
    expect(await a.api("switchOut", "A1", "A2")).toMatchObject({ ok: false });
    expect(await b.api("switchOut", "B1", "B2")).toEqual({ ok: true });
    expect(await shown()).toBe("A1 G1 B2 [G2]");
  });

  test("its skull, which is Foundry's two writes, kills the character and not the newcomer", async () => {
    const { gm, shown } = await sitAtDock();
    await gm.run(async () => {
      const row = game.combat.combatants.getName("G1");
      await row.update({ defeated: true });
      await row.actor.toggleStatusEffect("dead", { overlay: true, active: true });
    });
    expect([await shown(), await gm.standing("G1")]).toEqual(["[A1] G3 B1 G2", "dead"]);
    expect(await gm.run(() => game.combat.turns.some(({ isDefeated }) => isDefeated))).toBe(false);
  });

  test("its events keep their place, and resetting initiative loses nobody", async () => {
    const { gm, a, shown } = await sitAtDock();
    const event = { name: "Flood", initiative: 17, flags: { "combat-tracker-dock": { event: true, duration: 2 } } };
    await gm.run(async (event) => void (await game.combat.createEmbeddedDocuments("Combatant", [event])), event);
    await a.api("switchOut", "A1", "A2");
    expect(await shown()).toBe("A2 [Flood] G1 B1 G2");
    await gm.combat("resetAll");
    await gm.run(
      async () =>
        void (await game.combat.rollInitiative(game.combat.turns.flatMap(({ id, actor }) => (actor ? id : [])))),
    );
    expect((await shown()).replace(/[[\]]/g, "").split(" ").sort()).toEqual(["A2", "B1", "Flood", "G1", "G2"]);
  });
});
