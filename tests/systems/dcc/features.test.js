/* global token, actor */
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { isCurrent, sitDownTo, weapon } from "./support.js";

describeOnEachSystem((system) => {
  test("an opener with a two-handed weapon rolls DCC's d16, and a Passive's sheet gets no second place", async () => {
    const cast = castWith({ A1: { initiative: null, items: [weapon({ twoHanded: true })] } });
    const { gm, a } = await sitDownTo(system, { cast });
    const dice = await gm.run(() =>
      game.messages.contents.flatMap(({ rolls }) => rolls.map(({ dice }) => dice[0].faces)),
    );
    expect(dice).toEqual([16]);
    await a.run(async () => void (await actor("A2").rollInit(null, { showModifierDialog: false }, token("A2"))));
    expect((await gm.rows()).toSorted()).toEqual(["A1", "B1", "G1", "G2"]);
  });

  test("a Party token that all players own keeps an ordinary row, and takes no slot and has no Death's Door", async () => {
    const party = { name: "Party", type: "Party", player: ["Player 1", "Player 2"], items: [], late: true };
    const { gm, a } = await sitDownTo(system, { cast: castWith({}, party) });
    await gm.run(
      async () =>
        void (await actor("Party").rollInitiative({
          createCombatants: true,
          initiativeOptions: { formula: "1d20+30" },
        })),
    );
    await gm.combat("nextRound");
    expect([(await gm.rows()).toSorted(), await a.standing("Party")]).toEqual([
      ["A1", "B1", "G1", "G2", "Party"],
      null,
    ]);
    await gm.damage("Party", 6);
    expect(await gm.hp("Party")).toBe(-2);
  });

  test("picking a Passive whose actor was just deleted is refused with a reason, and the next can step in", async () => {
    const { gm, a } = await sitDownTo(system);
    await gm.run(async () => void (await actor("A2").delete()));
    expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: false, reason: expect.any(String) });
    expect(a.notices()).toEqual([expect.not.stringContaining("TACT.")]);
    expect(await a.api("switchOut", "A1", "A3")).toEqual({ ok: true });
  });

  test("a Passive whose token its player cannot see can still be switched in", async () => {
    const { a } = await sitDownTo(system, { cast: castWith({ A2: { token: { hidden: true } } }) });
    expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
    expect(await a.standing("A2")).toBe("active");
  });
});

describeOnEachSystem((system) => {
  test("action dice are spent as before, and a newcomer does not inherit the spent ones", async () => {
    const { gm, a } = await sitDownTo(system, { on: ["multipleActionDice"] });
    for (const name of ["A1", "A2"]) await gm.update(name, { "system.config.actionDice": "1d20,1d14" });
    const spent = () => gm.run(() => game.combat.combatant.getFlag("dcc", "actionDice")?.spent ?? null);
    await a.attack("A1", "G1", 3);
    expect(await spent()).toEqual([true, false]);
    await a.attack("A2", "G1", 3);
    await gm.combat("nextRound");
    await a.attack("A1", "G1", 3);
    expect(await spent()).toEqual([true, false]);

    await gm.status("A1", "dead");
    expect(await gm.run(() => token("A2").combatant.getFlag("dcc", "actionDice")?.spent ?? [])).not.toContain(true);
  });

  test("a boss spends each of its action dice, and a mount's attack spends none of its rider's", async () => {
    const { gm, a } = await sitDownTo(system, { on: ["multipleActionDice"] });
    const spent = () => gm.run(() => game.combat.combatant.getFlag("dcc", "actionDice")?.spent ?? []);
    await gm.api("setFoeRole", "G1", "boss");
    await gm.api("setPartner", "A2", "A1");
    for (const name of ["A1", "G1"]) await gm.update(name, { "system.config.actionDice": "1d20,1d14" });
    await a.attack("A2", "G1", 3);
    expect([await spent(), await a.api("switchOut", "A1", "A3")]).toEqual([
      expect.not.arrayContaining([true]),
      { ok: false, reason: "alreadyActed" },
    ]);
    await gm.combat("nextTurn");
    for (const target of ["A1", "A2"]) await gm.attack("G1", target, 3);
    expect([await spent(), gm.notices()]).toEqual([[true, true], []]);
  });
}, isCurrent);

describeOnEachSystem(
  (system) => {
    test("Fleeting Luck comes from a natural 20 as before, and no Death's Door roll gives or takes it", async () => {
      const { gm, a } = await sitDownTo(system, { on: ["enableFleetingLuck", "automateFleetingLuck"] });
      const luck = () => a.run(() => game.dcc.FleetingLuck.getValue(game.user.id));
      await a.attack("A1", "G1", 20);
      expect(await luck()).toBe(1);
      for (const die of [1, 20]) {
        await gm.damage("A1", 4);
        await a.api("stand", "A1");
        await gm.damage("A1", 1);
        await gm.fixDice(die);
        expect(await a.api("rollDeathsDoor", "A1")).toEqual({ ok: true });
        expect(await luck()).toBe(1);
      }
    });
  },
  (system) => system.real && isCurrent(system),
);
