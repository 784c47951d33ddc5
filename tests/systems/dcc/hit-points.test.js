/* global token, actor */
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem, describeWithQol } from "../../support/systems.js";
import { HP } from "./routes.js";
import { isCurrent, sitDownTo } from "./support.js";

const MAX_HP = "system.attributes.hp.max";

/** Starts all these calls of `applyDamage` before any has finished. Healing is negative. */
const overlap = (user, name, ...amounts) =>
  user.run(
    async ([name, amounts]) => void (await Promise.all(amounts.map((amount) => actor(name).applyDamage(amount, 1)))),
    [name, amounts],
  );

describeOnEachSystem((system) => {
  test("7 damage at 2 HP leaves a character alive at 0 with no roll, as does coming in below 0", async () => {
    const { gm } = await sitDownTo(system, { cast: castWith({ A1: { hp: 2 }, A2: { hp: -3, level: 1 } }) });
    await gm.damage("A1", 7);
    expect([await gm.hp("A1"), await gm.standing("A1"), await gm.api("owedRolls", "A1")]).toEqual([0, "active", 0]);
    expect([await gm.hp("A2"), await gm.standing("A2"), await gm.dccCards("isApplyDamage")]).toEqual([0, "passive", 1]);
  });

  test("hits and healing that overlap all count, from one client or from two", async () => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({ A1: { hp: 10, maxHp: 20 } }) });
    await overlap(gm, "A1", 1, 2);
    expect(await gm.hp("A1")).toBe(7);
    await overlap(a, "A1", -3, 4, -1);
    expect(await gm.hp("A1")).toBe(7);
    await Promise.all([gm.damage("A1", 3), a.damage("A1", 4)]);
    await a.api("stand", "A1");
    await overlap(gm, "A1", 1, 1);
    expect([await gm.hp("A1"), await gm.api("owedRolls", "A1")]).toEqual([0, 2]);
  });

  test("with no GM online, two hits on the token bar that overlap both count", async () => {
    const { gm, a } = await sitDownTo(system);
    await gm.leave();
    await a.run(async () => {
      await Promise.all([-1, -2].map((delta) => actor("A1").modifyTokenAttribute("attributes.hp", delta, true, true)));
    });
    expect(await a.hp("A1")).toBe(1);
  });

  test("damage to a hidden foe posts no card that would name it", async () => {
    const { gm } = await sitDownTo(system);
    await gm.run(async () => void (await token("G1").update({ hidden: true })));
    await gm.damage("G1", 1);
    expect([await gm.hp("G1"), await gm.dccCards("isApplyDamage")]).toEqual([3, 0]);
  });

  test("a player cannot wound or heal a Passive by any route, and the rest of the edit is kept", async () => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({ A2: { hp: 2 } }) });
    await a.update("A2", { [HP]: 1, name: "Renamed" });
    await a.update("A2", { [HP]: 4 });
    await a.editSheet("A2", HP, 0);
    for (const text of ["-1", "+1", "4"]) await a.hpDialog("A2", text);
    for (const delta of [-1, 1]) await a.typeOnBar("A2", delta);
    expect([await gm.hp("A2"), await gm.read("A2", "name"), await gm.dccCards("isApplyDamage")]).toEqual([
      2,
      "Renamed",
      0,
    ]);
    await gm.update("A2", { [HP]: 3 });
    expect(await gm.hp("A2")).toBe(3);
  });

  test("a sheet that sends 0 again, or HP that it has not caught up with, is neither a hit nor healing", async () => {
    const { gm, a } = await sitDownTo(system);
    const editWhileStale = async (hp, name) => {
      await a.run(async () => void (await actor("A1").sheet.render({ force: true })));
      await gm.run(async ([path, hp]) => void (await actor("A1").update({ [path]: hp }, { render: false })), [HP, hp]);
      await a.editSheet("A1", "name", name);
      return [await gm.hp("A1"), await gm.read("A1", "name")];
    };
    expect(await editWhileStale(0, "Ash")).toEqual([0, "Ash"]);
    await a.api("stand", "A1");
    await a.editSheet("A1", "name", "Birch");
    expect(await editWhileStale(3, "Cedar")).toEqual([3, "Cedar"]);
    expect(await gm.api("owedRolls", "A1")).toBe(0);
  });

  test("a level change moves HP with its maximum, and does not settle a blow that is aimed", async () => {
    const { gm, a } = await sitDownTo(system);
    await gm.attack("G1", "A1", 15);
    await a.update("A1", { [HP]: 2, [MAX_HP]: 2 });
    await a.update("A2", { [HP]: 9, [MAX_HP]: 9, "system.details.level.value": 1 });
    expect([await gm.hp("A1"), (await gm.inFight("A1")).threats, await gm.hp("A2")]).toEqual([2, 1, 9]);
  });

  if (!isCurrent(system)) return;
  test("a Stamina change is no hit even when maximum HP cannot fall with it", async () => {
    const cast = castWith({ A2: { hp: 1, maxHp: 1 } });
    const { gm, a } = await sitDownTo(system, { cast, on: ["enableAbilityScoreLog", "enableDeathClock"] });
    await a.run(
      async () => void (await game.dcc.logAbilityChange(actor("A2"), { ability: "sta", change: -3, hpChange: -1 })),
    );
    expect([await gm.hp("A2"), await gm.standing("A2"), await gm.statuses("A2"), a.notices()]).toEqual([
      0,
      "passive",
      [],
      [],
    ]);
  });
});

function oneReplacement(system) {
  test("a foe who dies by damage, the sheet, the HUD or the skull is replaced once, and no copy or newcomer is marked", async () => {
    const cast = castWith({}, ...["G4", "G5", "G6", "G7"].map((name) => ({ name, copyOf: "Goblin" })));
    const { gm, join } = await sitDownTo(system, { cast, on: ["autoApplyDeadStatus"] });
    const deaths = {
      G3: () => gm.damage("G1", 9),
      G4: () => gm.editSheet("G3", HP, 0),
      G5: () => gm.status("G4", "dead"),
      G6: async () => (await join("Assistant GM")).send({ type: "kill", character: "G5" }),
    };
    for (const [newcomer, kill] of Object.entries(deaths)) {
      await kill();
      expect(await gm.rows()).toEqual(["A1", newcomer, "B1", "G2"]);
      expect(await gm.run(() => game.combat.turns.some(({ isDefeated }) => isDefeated))).toBe(false);
      expect([await gm.hp(newcomer), await gm.statuses(newcomer)]).toEqual([4, []]);
    }
    const base = await gm.run(() =>
      (({ system, effects }) => [system.attributes.hp.value, effects.size])(game.actors.getName("Goblin")),
    );
    expect([base, await gm.hp("G2"), await gm.standing("G7")]).toEqual([[4, 0], 4, "passive"]);
  });
}

describeOnEachSystem(oneReplacement);
describeWithQol(oneReplacement);

function upByAnEffect(system) {
  test("a foe whose stored HP is gone lives for as long as an effect keeps the HP shown above 0", async () => {
    const { gm } = await sitDownTo(system, { on: ["autoApplyDeadStatus"] });
    const change = { key: HP, value: "5" };
    const data = isCurrent(system)
      ? { system: { changes: [{ ...change, type: "add" }] } }
      : { changes: [{ ...change, mode: 2 }] };
    await gm.addEffect("G1", { name: "Vigour", ...data });
    await gm.damage("G1", 6);
    expect([await gm.hp("G1"), await gm.standing("G1"), await gm.statuses("G1")]).toEqual([3, "active", []]);
    await gm.damage("G1", 3);
    expect(await gm.standing("G1")).toBe("dead");
  });
}

describeOnEachSystem(upByAnEffect, isCurrent);
describeWithQol(upByAnEffect);
