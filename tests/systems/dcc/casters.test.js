/* global actor, RollTable */
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { isCurrent, sitDownTo } from "./support.js";

const spell = (name, castingMode) => ({
  name,
  type: "spell",
  system: { level: 1, config: { castingMode }, results: { table: name } },
});

const WIZARD = { level: 3, hp: 9, items: [spell("Sleep", "wizard")] };
const CLERIC = { level: 3, hp: 9, items: [spell("Blessing", "cleric")] };

/** A1 is a cleric, and B1 and the foe G1 are wizards. The order is A1, G1, B1, G2. */
async function sitDownWithCasters(system, { wizard, ...options } = {}) {
  const cast = castWith({ A1: CLERIC, B1: { ...WIZARD, ...wizard }, G1: WIZARD });
  const table = await sitDownTo(system, { cast, ...options });
  // DCC gives a character the cleric's powers when their sheet is first opened.
  await table.gm.update("A1", { "system.details.sheetClass": "Cleric", "system.class.className": "Cleric" });
  return table;
}

async function usePower(user, power, targets, die = 15) {
  await user.aim(targets, die);
  await user.run(async (power) => void (await actor("A1").rollSkillCheck(power, { showModifierDialog: false })), power);
}

/** Opens DCC's dialog for Sleep, as the sheet does, and burns this much of B1's Stamina in it. */
async function openSpellburn(points) {
  const opened = new Promise((resolve) => Hooks.once("renderRollModifierDialog", resolve));
  void actor("B1").items.getName("Sleep").rollSpellCheck("int", { showModifierDialog: true });
  globalThis.dialog = await opened;
  const burn = globalThis.dialog.element.querySelector("[data-stat=sta][data-mod='+1']");
  for (let point = 0; point < points; point++) burn.click();
}

const confirmSpellburn = async () => void (await globalThis.dialog.submit());

async function burnStamina({ real }, user, points) {
  await user.aim("G2", 10);
  if (real) {
    await user.run(openSpellburn, points);
    await user.run(confirmSpellburn);
  } else await user.run((sta) => actor("B1").rollSpellCheck({ spell: "Sleep", spellburn: { sta } }), points);
}

async function rollAtTheDoor({ gm, b }, die) {
  await gm.damage("B1", 20);
  await b.api("stand", "B1");
  await gm.damage("B1", 1);
  await gm.fixDice(die);
  await b.api("rollDeathsDoor", "B1");
}

describeOnEachSystem((system) => {
  test("spellburn counts towards the spell, is no hit, and lowers the score that the Door is rolled against", async () => {
    const table = await sitDownWithCasters(system, { on: ["enableAbilityScoreLog"] });
    const { gm, b } = table;
    await burnStamina(system, b, 6);
    expect([await gm.stamina("B1"), await gm.hp("B1"), (await gm.inFight("G2")).threats]).toEqual([[5, 11], 9, 1]);
    await rollAtTheDoor(table, 6);
    expect(await gm.standing("B1")).toBe("dead");
  });

  test("Sleep benches the foes who fail, spares the one who steps in, and lets a sleeper wake as a Passive", async () => {
    const { gm, b } = await sitDownWithCasters(system);
    const standings = async () => [await gm.standing("G1"), await gm.standing("G2"), await gm.standing("G3")];
    await b.cast("B1", ["G1", "G2"], 15, "Sleep");
    await gm.addEffect("G1", { name: "Asleep", statuses: ["sleep"] }, 10);
    await gm.api("clearThreat", "G2");
    expect(await standings()).toEqual(["incapacitated", "active", "active"]);
    expect([(await gm.inFight("G3")).threats, await gm.effect("G1", "Asleep")]).toMatchObject([0, { disabled: false }]);

    // With no spare left, sleepers stay in their slots, where they can be attacked.
    await gm.status("G2", "sleep");
    await gm.status("G3", "sleep");
    expect(await standings()).toEqual(["incapacitated", "active", "active"]);
    expect(await gm.run(() => game.combat.flags.tact.fight.state.beaten)).toBe("foes");
    await gm.run(async () => void (await actor("G1").effects.getName("Asleep").delete()));
    expect(await standings()).toEqual(["active", "active", "incapacitated"]);
  });

  test("a blessing spends the cleric's turn, delays no Tap-Out, and runs on while its bearer is on the bench", async () => {
    const { gm, a, b } = await sitDownWithCasters(system);
    await a.cast("A1", "B1", 15, "Blessing");
    await gm.addEffect("B1", { name: "Blessed", statuses: ["bless"] }, 10);
    await b.api("tapOut", "B1");
    expect([await gm.standing("B1"), await gm.effect("B1", "Blessed")]).toMatchObject(["tapped", { disabled: false }]);
    expect(await a.api("switchOut", "A1", "A2")).toMatchObject({ reason: "alreadyActed" });
  });

  test("Lay on Hands at the Door threatens nobody, and its healing closes the question at no cost", async () => {
    const { gm, a, b } = await sitDownWithCasters(system, { on: ["enableDeathClock"] });
    await gm.damage("B1", 20);
    await usePower(a, "layOnHands", ["G1", "B1"]);
    expect([await gm.inFight("G1"), await gm.inFight("B1")]).toMatchObject([
      { threats: 0 },
      { threats: 0, atDoor: "deciding" },
    ]);
    await b.run(async () => void (await actor("B1").applyDamage("5", -1)));
    expect([await gm.hp("B1"), (await gm.inFight("B1")).atDoor]).toEqual([5, null]);
    await gm.endFight();
    expect([await gm.stamina("B1"), await gm.statuses("B1")]).toEqual([[11, 11], []]);
  });

  test("a cleric's power with a results table spends the turn, and Turn Unholy is aimed at its targets", async () => {
    const { gm, a } = await sitDownWithCasters(system);
    await gm.run(async () => {
      for (const key of ["DCC.LayOnHands", "DCC.TurnUnholy"]) await RollTable.create({ name: game.i18n.localize(key) });
    });
    await a.run(() => void (RollTable.prototype.getResultsForRoll ??= () => []));
    await usePower(a, "layOnHands", "G1");
    expect(await a.api("switchOut", "A1", "A2")).toMatchObject({ reason: "alreadyActed" });
    await usePower(a, "turnUnholy", "G1");
    expect([await gm.dccCards("isSpellCheck"), (await gm.inFight("G1")).threats]).toEqual([0, 1]);
  });

  test("in a spell duel neither caster leaves until the exchange is over, and a counterspell spends the turn", async () => {
    const { gm, b } = await sitDownWithCasters(system);
    await gm.combat("nextTurn");
    await gm.cast("G1", "B1", 15, "Sleep");
    await b.cast("B1", "G1", 17, "Sleep");
    await gm.api("tapOut", "G1");
    if (system.real) {
      await gm.run(async () => {
        const [duel, foe, wizard] = [game.dcc.SpellDuel, actor("G1"), actor("B1")];
        for (const each of [foe, wizard]) await duel.addParticipant(each);
        await duel.resolveExchange(foe.id, 18, wizard.id, 20);
      });
    }
    expect([await gm.standing("G1"), (await gm.inFight("B1")).threats]).toEqual(["active", 1]);
    await gm.chatMenu("G1", 4);
    expect([await gm.standing("G1"), await gm.hp("G1"), await gm.turn()]).toEqual(["tapped", 5, "1:B1"]);
    expect(await b.api("switchOut", "B1", "B2")).toMatchObject({ reason: "alreadyActed" });
  });
});

describeOnEachSystem((system) => {
  test.for([
    { stamina: 11, burned: 2, maxHp: 9 },
    { stamina: 13, burned: 2, maxHp: 6 },
    { stamina: 13, burned: 13, maxHp: 6 },
  ])("the Door's point takes HP by the Stamina of $stamina that returns after burning $burned", async (row) => {
    const { stamina, burned, maxHp } = row;
    const table = await sitDownWithCasters(system, { wizard: { stamina }, on: ["enableAbilityScoreLog"] });
    await burnStamina(system, table.b, burned);
    await rollAtTheDoor(table, 1);
    await table.gm.endFight();
    expect(await table.gm.stamina("B1")).toEqual([Math.max(0, stamina - burned - 1), stamina - 1]);
    expect(await table.gm.read("B1", "system.attributes.hp")).toMatchObject({ value: 1, max: maxHp });
  });
}, isCurrent);

describeOnEachSystem(
  (system) => {
    test("a wizard who is hit at the Door while the spellburn dialog is open still gets the spell that they burn for", async () => {
      const { gm, b } = await sitDownWithCasters(system);
      await gm.damage("B1", 20);
      await b.api("stand", "B1");
      await b.run(openSpellburn, 3);
      await gm.damage("B1", 1);
      await b.aim("G1", 15);
      await b.run(confirmSpellburn);
      expect([await gm.stamina("B1"), await gm.dccCards("RollType")]).toEqual([[8, 11], 1]);
    });

    test("a cleric's spell that falls in the disapproval range is aimed at nobody, whatever its total", async () => {
      const { gm, a } = await sitDownWithCasters(system, { settings: { "dcc.automateClericDisapproval": false } });
      await gm.update("A1", { "system.class.disapproval": 14 });
      await a.cast("A1", "G1", 14, "Blessing");
      expect([await gm.dccCards("RollType"), (await gm.inFight("G1")).threats]).toEqual([1, 0]);
    });
  },
  ({ real }) => real,
);
