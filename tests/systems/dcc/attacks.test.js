/* global token, actor */
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem, describeWithQol } from "../../support/systems.js";
import { isCurrent, sitDownTo, weapon } from "./support.js";

/** A level-2 spell, which takes hold on 14. */
const SPARK = { name: "Spark", type: "spell", system: { level: 2, results: { table: "Spark" } } };

const ARMED = { items: [weapon(), SPARK] };

describeOnEachSystem((system) => {
  test.for([true, false])("with automation %s, a Tap-Out waits for the damage, but not for a miss", async (on) => {
    const { gm, a, b } = await sitDownTo(system);
    await gm.set("dcc.automateDamageFumblesCrits", on);
    await gm.attack("G1", "A1", 15);
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("active");
    expect((await a.inFight("A1")).waiting).toMatchObject({ move: "tapOut" });
    await gm.damage("A1", 2);
    expect([await a.standing("A1"), await a.hp("A1"), await a.hp("A2")]).toEqual(["tapped", 2, 4]);

    await gm.attack("G2", "B1", 3);
    await b.api("tapOut", "B1");
    expect(await b.standing("B1")).toBe("tapped");
  });

  test("a spell that takes hold is aimed at all its targets until the turn ends, and a failed one at nobody", async () => {
    const { gm, a } = await sitDownTo(system);
    const threats = async () => [(await gm.inFight("A1")).threats, (await gm.inFight("B1")).threats];
    await gm.cast("G1", ["A1", "B1"], 5);
    expect(await threats()).toEqual([0, 0]);
    await gm.cast("G1", ["A1", "B1"], 15);
    expect(await threats()).toEqual([1, 1]);
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("active");
    await gm.combat("nextTurn");
    expect(await a.standing("A1")).toBe("tapped");
  });

  test("a player's Passive can neither attack nor cast, and the GM's is only warned", async () => {
    const { gm, a } = await sitDownTo(system);
    await a.attack("A2", "G1", 15);
    await a.cast("A2", "G1", 15);
    expect([await gm.dccCards("isToHit"), await gm.dccCards("RollType")]).toEqual([0, 0]);
    expect(a.notices()).toEqual([expect.stringContaining("A2"), expect.stringContaining("A2")]);

    await gm.attack("G3", "A1", 15);
    await gm.cast("G3", "A1", 15);
    expect([await gm.dccCards("isToHit"), await gm.dccCards("RollType")]).toEqual([1, 1]);
    expect(gm.notices()).toEqual([expect.stringContaining("G3"), expect.stringContaining("G3")]);
  });

  test("a named spell fails under its own level's number, whether cast from the actor or from the item", async () => {
    const { gm } = await sitDownTo(system, {
      cast: castWith({ G1: ARMED }),
      settings: { "dcc.automateWizardSpellLoss": false },
    });
    const fromItem = async (die) => {
      await gm.aim("A1", die);
      await gm.run(
        async () => void (await actor("G1").items.getName("Spark").rollSpellCheck("", { showModifierDialog: false })),
      );
    };
    const threats = async () => (await gm.inFight("A1")).threats;
    await gm.cast("G1", "A1", 12, "Spark");
    await fromItem(12);
    expect(await threats()).toBe(0);
    await gm.cast("G1", "A1", 14, "Spark");
    await fromItem(14);
    expect([await threats(), gm.notices().filter((notice) => notice.includes("override"))]).toEqual([2, []]);
  });

  test("a Passive cannot cast from an item or lay on hands, but may still use a plain skill", async () => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({ A2: ARMED }) });
    const cast = await a.run(() => actor("A2").items.getName("Spark").rollSpellCheck());
    await a.run(async () => void (await actor("A2").rollSkillCheck("layOnHands", { showModifierDialog: false })));
    expect([cast, await gm.dccCards("RollType")]).toEqual([false, 0]);
    await a.run(
      async () => void (await actor("A2").rollSkillCheck("detectSecretDoors", { showModifierDialog: false })),
    );
    expect(await gm.dccCards("RollType")).toBe(1);
  });

  test("a player cannot attack a Passive, even with someone from outside the fight", async () => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({}, { name: "Mule", player: "Player 1", late: true }) });
    for (const name of ["A1", "Mule"]) {
      // The mark is let go of a moment later, so the roll has to follow at once.
      await a.run(async (name) => {
        token("B2").object.setTarget(true);
        await actor(name).rollWeaponAttack(actor(name).items.contents[0].id, { showModifierDialog: false });
      }, name);
    }
    expect(await gm.dccCards("isToHit")).toBe(0);
  });

  test("a player's attack uses the turn, and is aimed at the first target alone", async () => {
    const { gm, a } = await sitDownTo(system);
    await a.attack("A1", ["G1", "G2"], 15);
    expect([(await gm.inFight("G1")).threats, (await gm.inFight("G2")).threats]).toEqual([1, 0]);
    expect(await a.api("switchOut", "A1", "A2")).toMatchObject({ ok: false });
  });

  test("the GM opens a threat on an area by hand, and clears it for one who made the save", async () => {
    const { gm, a, b } = await sitDownTo(system);
    await gm.api("threaten", "A1", "B1");
    await a.api("tapOut", "A1");
    await b.api("tapOut", "B1");
    await gm.api("clearThreat", "A1");
    expect([await gm.standing("A1"), await gm.standing("B1")]).toEqual(["tapped", "active"]);
    await gm.chatMenu("B1", 3);
    expect([await gm.standing("B1"), await gm.hp("B1"), await gm.hp("B2")]).toEqual(["tapped", 1, 4]);
  });
});

function autoApplied(system) {
  test("an attack on someone who is still deciding lands with its automatic damage, and has its card", async () => {
    const { gm } = await sitDownTo(system, { cast: castWith({ G1: ARMED }), on: ["autoApplyDamage"] });
    await gm.damage("A1", 4);
    await gm.attack("G1", "A1", 15);
    expect([await gm.api("owedRolls", "A1"), await gm.dccCards("isApplyDamage")]).toEqual([1, 2]);
  });

  test("a player's attack is applied to the foe through the GM, and the newcomer is not hurt", async () => {
    const { gm, a } = await sitDownTo(system, {
      cast: castWith({ A1: ARMED, G1: { hp: 3 } }),
      on: ["autoApplyDamage"],
    });
    await a.attack("A1", "G1", 15);
    expect([await gm.standing("G1"), await gm.standing("G3"), await gm.hp("G3")]).toEqual(["dead", "active", 3]);
  });
}

describeOnEachSystem(autoApplied, isCurrent);

describeWithQol((system) => {
  autoApplied(system);

  test("with automation off, a Tap-Out waits for dcc-qol's damage button", async () => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({ G1: ARMED }) });
    await gm.set("dcc.automateDamageFumblesCrits", false);
    await gm.attack("G1", "A1", 15);
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("active");
    await gm.press("damage");
    expect([await a.standing("A1"), await a.hp("A1"), await a.hp("A2")]).toEqual(["tapped", 1, 4]);
  });
});

describeOnEachSystem(
  (system) => {
    test("a check that goes straight to DCC's processor, as XCC's do, is aimed by an unlinked Active and refused to a Passive", async () => {
      const cast = castWith({ A1: { ...ARMED, copyOf: "Acolyte" }, A2: { copyOf: "Acolyte" } });
      const { gm, a } = await sitDownTo(system, { cast });
      for (const name of ["A2", "A1"]) {
        await a.aim("G1", 18);
        await a.run(async (name) => {
          const rollTable = { name: "Spark", description: "", getResultsForRoll: () => [] };
          const item = actor(name).items.getName("Spark");
          await game.dcc.processSpellCheck(actor(name), { rollTable, item, roll: new Roll("1d20") });
        }, name);
      }
      expect([await gm.dccCards("SpellCheck"), (await gm.inFight("G1")).threats]).toEqual([1, 1]);
    });
  },
  ({ real }) => real,
);
