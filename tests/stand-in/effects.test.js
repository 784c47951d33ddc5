/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

/** Ann, on her first turn, under one effect. */
async function affected(version, data) {
  const { gm } = await open(version);
  await gm.run(async (effect) => {
    await (await probe.fight()).startCombat();
    probe.ann = game.actors.getName("Ann");
    [probe.effect] = await probe.ann.createEmbeddedDocuments("ActiveEffect", [
      { name: "Hex", img: "hex.svg", ...effect },
    ]);
  }, data);
  return gm;
}

const SLOW = { changes: [{ key: "system.speed", mode: 2, value: "-1" }] };

describe.each(VERSIONS)("active effects on %i", (version) => {
  test("changes alter prepared data, not the source, and stop when disabled [API ActiveEffect]", async () => {
    const gm = await affected(version, SLOW);
    expect(await gm.run(() => [probe.ann.system.speed, probe.ann._source.system.speed])).toEqual([1, 2]);
    await gm.run(() => probe.effect.update({ disabled: true }));
    expect(await gm.run(() => probe.ann.system.speed)).toBe(2);
  });

  test("a transferred effect applies from its item [API Actor#allApplicableEffects]", async () => {
    const { gm } = await open(version);
    const result = await gm.run(async (slow) => {
      const effects = [true, false].map((transfer) => ({ name: "Heavy", transfer, ...slow }));
      const actor = await probe.hero({ items: [{ name: "Mail", type: "gear", effects }] });
      return [actor.system.speed, actor.effects.size, actor.appliedEffects.map(({ parent }) => parent.name)];
    }, SLOW);
    expect(result).toEqual([1, 0, ["Mail"]]);
  });

  test("disabling an effect does not stop its clock [API ActiveEffect#updateDuration]", async () => {
    const gm = await affected(version, { disabled: true, duration: { rounds: 3 } });
    await gm.run(() => game.combat.nextRound());
    expect(await gm.run(() => probe.effect.updateDuration().remaining)).toBe(2);
  });

  test("seconds run down with the world's time [API ActiveEffect#updateDuration]", async () => {
    const gm = await affected(version, { duration: { seconds: 60 } });
    await gm.run(() => game.time.advance(20));
    expect(await gm.run(() => probe.effect.duration.remaining)).toBe(40);
  });

  test("toggleStatusEffect creates and deletes, and the token draws it [API Actor, #10396]", async () => {
    const gm = await affected(version, {});
    const state = () => gm.run(() => [[...probe.ann.statuses], probe.token("Ann").object.drawn.overlay]);
    await gm.run(() => probe.ann.toggleStatusEffect("dead", { overlay: true }));
    expect(await state()).toEqual([["dead"], "icons/svg/skull.svg"]);
    await gm.run(() => probe.ann.toggleStatusEffect("dead"));
    expect(await state()).toEqual([[], null]);
  });

  test("a status alone earns an icon on 13, while 14 also wants showIcon [#14749, SUCC issue 167]", async () => {
    const gm = await affected(version, { statuses: ["prone"] });
    const icons = () => gm.run(() => probe.token("Ann").object.drawn.effects);
    expect(await icons()).toEqual(version === 13 ? ["hex.svg"] : []);
    await gm.run(() => probe.effect.update({ showIcon: 2 }));
    expect(await icons()).toEqual(["hex.svg"]);
  });

  test("only 14 expires an effect, at the start of the turn in which it began [#13667, torgeternity issue 668]", async () => {
    const gm = await affected(version, { ...SLOW, duration: { rounds: 1 } });
    const speeds = [];
    for (let turn = 0; turn < 3; turn++) {
      await gm.run(() => game.combat.nextTurn());
      speeds.push(await gm.run(() => probe.ann.system.speed));
    }
    expect(speeds).toEqual([1, 1, version === 14 ? 2 : 1]);
  });
});

test("14 migrates 13's layout [dcc docs/dev/V14.md]", async () => {
  const gm = await affected(14, { ...SLOW, duration: { rounds: 2, startRound: 1 } });
  const source = await gm.run(() => probe.effect.toObject());
  expect(source.duration).toEqual({ value: 2, units: "rounds", expiry: "turnStart", expired: false });
  expect(source).toMatchObject({ start: { round: 1 }, system: { changes: [{ type: "add" }] } });
  expect(source).not.toHaveProperty("changes");
});

test("14 waits for the expiry event of an effect with no length, and can delete it [#13667]", async () => {
  const gm = await affected(14, { duration: { expiry: "combatEnd" } });
  await gm.run(() => ((CONFIG.ActiveEffect.expiryAction = "delete"), game.combat.nextRound()));
  expect(await gm.run(() => probe.effect.duration.value === Infinity && probe.ann.effects.size)).toBe(1);
  await gm.run(() => game.combat.delete());
  expect(await gm.run(() => probe.ann.effects.size)).toBe(0);
});

test("14 expires an effect with no expiry event only when time moves [#14725]", async () => {
  const gm = await affected(14, { duration: { value: 1, units: "rounds", expiry: null } });
  await gm.run(() => game.combat.nextRound());
  expect(await gm.run(() => probe.effect.active)).toBe(true);
  await gm.run(() => game.time.advance(1));
  expect(await gm.run(() => probe.effect.active)).toBe(false);
});

test("14's registry can be limited to actors, but not told whose turn it is [API ActiveEffectRegistry#refresh]", async () => {
  const gm = await affected(14, { duration: { expiry: "turnEnd" } });
  const activeAfter = await gm.run(async () => {
    const { combat } = game;
    const other = combat.turns.find((row) => row !== combat.combatant);
    await probe.effect.update({ "start.combatant": other.id });
    await ActiveEffect.registry.refresh("turnEnd", { combat, combatant: other });
    const seen = [probe.effect.active];
    await probe.effect.update({ "duration.expiry": "roundEnd" });
    for (const actor of [other.actor, probe.ann]) {
      await ActiveEffect.registry.refresh("roundEnd", { combat, actors: new Set([actor]) });
      seen.push(probe.effect.active);
    }
    return seen;
  });
  expect(activeAfter).toEqual([true, true, false]);
});
