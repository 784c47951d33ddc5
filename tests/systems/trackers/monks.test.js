/* global token */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "../../support/table.js";

/** Monk's Combat Details cannot be loaded here, so this makes its writes, with auto-defeat set to everyone at 0 HP. */
function writeAsMonks() {
  Hooks.on("preUpdateActor", (actor, changed) => {
    const hp = changed.system?.attributes?.hp?.value;
    const row = (actor.token ?? game.combat.combatants.find(({ actorId }) => actorId === actor.id)?.token)?.combatant;
    if (hp !== undefined && row && row.defeated !== (hp === 0)) row.update({ defeated: hp === 0 });
  });
  Hooks.on("updateCombatant", async (row, { defeated, hidden }) => {
    if (defeated !== undefined && row.parent.started) await row.actor.toggleStatusEffect("dead", { active: defeated });
    if (hidden !== undefined) await row.update({ "flags.monks-combat-details.reveal": true });
  });
  Hooks.on("updateToken", ({ combatant }, { hidden }) => {
    if (hidden === false && combatant?.hidden) combatant.update({ hidden: false });
  });
  Hooks.on("createActiveEffect", ({ parent, statuses }) => {
    if (statuses.has("dead")) parent.token?.update({ hidden: true });
  });
}

async function addPlaceholder() {
  const { id: tokenId, actorId, parent } = token("G1");
  const flags = { "monks-combat-details": { placeholder: true } };
  const row = { name: "G1 again", tokenId, actorId, sceneId: parent.id, initiative: 7, flags };
  await game.combat.createEmbeddedDocuments("Combatant", [row]);
}

describe("With the writes of Monk's Combat Details", () => {
  async function sitWithMonks(options) {
    const table = await sitDown(options);
    await table.gm.run(writeAsMonks);
    return table;
  }

  test("auto-defeat kills nobody at Death's Door, and the turn is right after a switch", async () => {
    const { gm, a } = await sitWithMonks({ cast: castWith({ B1: { type: "NPC", token: { disposition: 0 } } }) });
    await gm.damage("A1", 4);
    await gm.update("B1", { "system.attributes.hp.value": 0 });
    expect([await gm.statuses("A1"), await gm.statuses("B1")]).toEqual([[], []]);
    await a.api("switchOut", "A1", "A2");
    expect([await a.rows(), await a.turn()]).toEqual([["A2", "G1", "B1", "G2"], "1:G1"]);
  });

  test("a foe at exactly 0 HP is replaced, and the newcomer is neither defeated nor hidden with the body", async () => {
    const { gm } = await sitWithMonks({ cast: castWith({}, { name: "G4", copyOf: "Goblin" }) });
    await gm.damage("G1", 4);
    await gm.status("G2", "dead");
    expect([await gm.rows(), await gm.statuses("G3"), await gm.statuses("G4")]).toEqual([
      ["A1", "G3", "B1", "G4"],
      [],
      [],
    ]);
    expect(await gm.run(() => game.combat.turns.some(({ isDefeated, hidden }) => isDefeated || hidden))).toBe(false);
  });

  test("an Active foe that hides and is revealed keeps its slot", async () => {
    const { gm, a } = await sitWithMonks();
    await gm.run(
      async () =>
        void (await token("G1").update({ hidden: true }), await token("G1").combatant.update({ hidden: true })),
    );
    await gm.run(async () => void (await token("G1").update({ hidden: false })));
    expect([await a.standing("G1"), await gm.rows()]).toEqual(["active", ["A1", "G1", "B1", "G2"]]);
  });

  test.for([true, false])("a placeholder that copies a foe's row is left alone (fight begun: %s)", async (begin) => {
    const { gm } = await sitWithMonks({ begin });
    await gm.run(addPlaceholder);
    if (!begin) await gm.combat("startCombat");
    await gm.combat("nextRound");
    expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G1 again", "G2"]);
  });

  test("rolling everyone's initiative again each round keeps the same Actives, and switching still works", async () => {
    const { gm, b } = await sitWithMonks();
    await gm.combat("nextRound");
    await gm.fixDice(2, 5, 19, 9);
    await gm.run(async () => {
      await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id));
      await game.combat.update({ turn: 0 });
    });
    expect([await gm.rows(), await gm.turn()]).toEqual([["B1", "G2", "G1", "A1"], "2:B1"]);
    await b.api("switchOut", "B1", "B2");
    expect([await gm.rows(), await gm.turn()]).toEqual([["B2", "G2", "G1", "A1"], "2:G2"]);
  });

  test("if its question stops the fight from beginning, everyone gets their row back", async () => {
    const { gm } = await sitWithMonks({ begin: false });
    await gm.run(() => void (Combat.prototype.startCombat = async () => false));
    await gm.combat("startCombat");
    expect([(await gm.rows()).length, await gm.standing("A2")]).toEqual([8, null]);
  });
});
