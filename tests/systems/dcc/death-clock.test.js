/* global actor, systemFile */
import { describe, expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem, describeWithQol } from "../../support/systems.js";
import { HP } from "./routes.js";
import { isCurrent, sitDownTo } from "./support.js";

const CLOCK = ["enableDeathClock"];

/** A fight that these level-3 characters come into at -2 HP, with DCC's clock already running. */
async function sitDownBleeding(system, names, more = {}) {
  const cast = castWith({ ...Object.fromEntries(names.map((name) => [name, { level: 3 }])), ...more });
  const table = await sitDownTo(system, { cast, begin: false, on: CLOCK });
  for (const name of names) await table.gm.damage(name, 6);
  expect(await table.gm.clocks(names[0])).toEqual([3]);
  await table.gm.combat("startCombat");
  return table;
}

async function passRounds(gm, rounds) {
  for (let round = 0; round < rounds; round += 1) await gm.combat("nextRound");
}

describeOnEachSystem((system) => {
  test("a level-0 character who drops to 0 is alive at Death's Door, with no clock and no death card", async () => {
    const { gm } = await sitDownTo(system, { on: CLOCK });
    await gm.damage("A1", 7);
    await passRounds(gm, 2);
    expect([await gm.hp("A1"), await gm.standing("A1"), await gm.statuses("A1")]).toEqual([0, "active", []]);
    expect([await gm.plainCards(), gm.notices()]).toEqual([[], []]);
  });

  test("a release that reads HP off the actor instead kills nobody, but a GM's macro still can", async () => {
    const { gm } = await sitDownTo(system);
    const hook = await gm.run(() =>
      Hooks.on("updateActor", async (actor) => {
        if (actor.system.attributes.hp.value > 0) return;
        await actor.toggleStatusEffect("dead", { active: true });
        await ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor }), content: "Dead." });
      }),
    );
    await gm.damage("A1", 7);
    expect([await gm.statuses("A1"), await gm.plainCards()]).toEqual([[], []]);
    expect(gm.notices()).toEqual([expect.stringContaining("fallback")]);

    await gm.run(async (hook) => {
      Hooks.off("updateActor", hook);
      await actor("B1").applyDamage(7, 1);
      await actor("B1").toggleStatusEffect("dead");
      await actor("A2").update({ "system.attributes.hp.value": 0 });
      await actor("A2").toggleStatusEffect("dead");
    }, hook);
    expect([await gm.standing("B1"), await gm.standing("A2")]).toEqual(["dead", "dead"]);
  });

  test("a running clock stands still, on the bench or not, and is given back after the fight", async () => {
    const { gm } = await sitDownBleeding(system, ["A2", "B1", "B2"]);
    expect([await gm.standing("A2"), await gm.standing("B1"), await gm.hp("B1")]).toEqual(["passive", "active", 0]);
    await passRounds(gm, 5);
    expect(await gm.standing("B1")).toBe("active");
    await gm.endFight();
    expect([await gm.clocks("A2"), await gm.clocks("B1"), await gm.clocks("B2")]).toEqual([[3], [3], [3]]);
    expect(await gm.run(() => actor("A2").effects.contents[0].disabled)).toBe(false);
    await gm.update("B1", { [HP]: 2 });
    expect([await gm.statuses("B1"), (await gm.stamina("B1"))[0]]).toEqual([[], 10]);
  });

  test("a natural 1 ends a held clock, and costs the one point of the roll", async () => {
    const { gm, b } = await sitDownBleeding(system, ["B1", "B2"]);
    await b.api("stand", "B1");
    await gm.damage("B1", 1);
    await gm.fixDice(1);
    await b.api("rollDeathsDoor", "B1");
    await gm.endFight();
    expect([await gm.hp("B1"), await gm.stamina("B1")]).toEqual([1, [10, 10]]);
    expect(await gm.run(() => actor("B1").effects.size)).toBe(0);
  });

  test("whoever came in bleeding and taps out has one clock afterwards, and the dead have none", async () => {
    const { gm, b } = await sitDownBleeding(system, ["B1", "B2"]);
    await b.api("tapOut", "B1");
    await gm.status("B2", "dead");
    await gm.endFight();
    expect([await gm.clocks("B1"), await gm.statuses("B1")]).toEqual([[3], ["dying"]]);
    expect(await gm.run(() => actor("B2").effects.size)).toBe(1);
  });

  test("whoever tapped out at 0 HP is handed to the clock at the end, which runs down and charges a rescue once", async () => {
    const { gm, a, b } = await sitDownTo(system, { cast: castWith({ B1: { level: 2 } }), on: CLOCK });
    for (const [user, name] of [
      [a, "A1"],
      [b, "B1"],
    ]) {
      await gm.damage(name, 4);
      await user.api("tapOut", name);
    }
    await gm.damage("A2", 4);
    expect(await gm.clocks("A1")).toEqual([]);
    await gm.endFight();
    expect([await gm.clocks("A1"), await gm.clocks("B1"), await gm.clocks("A2")]).toEqual([[1], [2], []]);

    await gm.update("B1", { [HP]: 3 });
    await gm.update("A2", { [HP]: 3 });
    expect([await gm.statuses("B1"), (await gm.stamina("B1"))[0], (await gm.stamina("A2"))[0]]).toEqual([[], 10, 11]);

    await gm.run(async () => {
      const combat = await Combat.create({
        round: 1,
        turn: 0,
        flags: { tact: { encounter: { format: 1, enabled: false } } },
      });
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor("A1").id }]);
      await combat.nextRound();
    });
    expect(await gm.clocks("A1")).toEqual([0]);
  });

  test("the body of someone who died at the Door can be recovered, in the fight or after it", async () => {
    const { gm, a, b } = await sitDownTo(system, { on: CLOCK });
    for (const [user, name] of [
      [a, "A1"],
      [b, "B1"],
    ]) {
      await gm.damage(name, 4);
      await user.api("stand", name);
      await gm.damage(name, 1);
      await gm.fixDice(20);
      await user.api("rollDeathsDoor", name);
    }
    async function recover(name) {
      expect(await gm.statuses(name)).toEqual(["dead"]);
      await gm.fixDice(2);
      await gm.run(
        async ([name, file]) => void (await (await systemFile(file)).rollTheBody(actor(name))),
        [name, system.real ? "death-clock.mjs" : "death-clock.js"],
      );
      expect([await gm.hp(name), await gm.statuses(name)]).toEqual([1, ["groggy"]]);
    }
    await recover("A1");
    expect([await gm.standing("A1"), await gm.standing("A2")]).toEqual(["passive", "active"]);
    await gm.endFight();
    await recover("B1");
    expect(await gm.stamina("B1")).toEqual([11, 11]);
  });
}, isCurrent);

function whenTheHoldFails(system) {
  test("if hooks stop sharing the update, the GM is told once, and nobody dies or is announced dead", async () => {
    const cast = castWith({ A2: { level: 2 }, B1: { type: "NPC" } });
    const on = [...CLOCK, "autoApplyDeadStatus"];
    const { gm, a, b, join } = await sitDownTo(system, { cast, on, switches: { hookSharesDiff: false } });
    await join("Assistant GM");
    await gm.damage("A1", 9);
    await a.api("tapOut", "A1");
    await a.update("A2", { [HP]: 0 });
    await gm.damage("B1", 9);
    for (const name of ["A1", "A2", "B1"]) expect([await gm.hp(name), await gm.statuses(name)]).toEqual([0, []]);
    expect(await gm.plainCards()).toEqual([]);
    expect(gm.notices().filter((notice) => notice.includes("fallback"))).toHaveLength(1);

    await b.api("stand", "B1");
    await gm.damage("B1", 1);
    await gm.fixDice(20);
    await b.api("rollDeathsDoor", "B1");
    expect(await gm.statuses("B1")).toEqual(["dead"]);
  });
}

describe("The hold's fallback", () => {
  describeOnEachSystem(whenTheHoldFails, isCurrent);
  describeWithQol(whenTheHoldFails);
});
