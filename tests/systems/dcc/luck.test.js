/* global token, actor, tact */
import { expect, test } from "vitest";
import { describeOnEachSystem } from "../../support/systems.js";
import { castWith, sitDown } from "../../support/table.js";

const OK = { ok: true };
const full = (value) => ({ value, max: value });
const hero = (sheetClass, luck, more = {}) => ({
  system: {
    attributes: { hp: full(4) },
    abilities: { sta: full(11), lck: full(luck) },
    details: { level: { value: 3 }, sheetClass },
    ...more,
  },
});
const luckOf = (user, name) => user.read(name, "system.abilities.lck.value");
const luckLog = async (user, name) =>
  (await user.read(name, "system.abilityLog"))
    .filter(({ ability }) => ability === "lck")
    .map(({ type, change }) => `${type} ${change}`);

describeOnEachSystem(({ system, version, real }) => {
  const hasLog = version >= 14;

  /** A1, with Stamina 11, has rolled `die` at the Door. */
  async function failing(die, changes, settings = {}) {
    const table = await sitDown({
      ...{ system, version, cast: castWith(changes) },
      settings: { "tact.luck": true, ...(hasLog && { "dcc.enableAbilityScoreLog": true }), ...settings },
    });
    const { gm, a } = table;
    await gm.damage("A1", 4);
    await a.api("stand", "A1");
    await gm.damage("A1", 1);
    await gm.fixDice(die);
    await a.api("rollDeathsDoor", "A1");
    return table;
  }

  test("the question survives a reload and a double click, and Undo gives the Luck back", async () => {
    const { gm, a, b, join } = await failing(14, { A1: hero("Warrior", 9), B1: hero("Halfling", 12) });
    expect([await a.standing("A1"), await a.api("owedRolls", "A1")]).toEqual(["active", 0]);
    expect(await b.api("acceptDeath", "A1")).toEqual({ ok: false, reason: "notYours" });
    await Promise.all([a.leave(), gm.leave()]);
    const [judge, player] = [await join("GM"), await join("Player 1")];

    const twice = await player.run(() => Promise.all([0, 1].map(() => tact.burnLuck(token("A1")))));
    expect(twice).toEqual([OK, { ok: false, reason: "noFailedRoll" }]);
    expect(await luckOf(player, "A1")).toBe(6);
    expect(await b.chat()).toContain("A1 burns 3 Luck. The roll drops by 3, and A1 lives.");
    if (hasLog) expect(await luckLog(judge, "A1")).toEqual(["luckSpend -3"]);

    await judge.api("undo");
    expect(await luckOf(player, "A1")).toBe(9);
    if (hasLog) expect(await luckLog(judge, "A1")).toEqual([]);
    expect(await b.api("burnLuck", "A1", "B1")).toEqual(OK);
    expect([await luckOf(b, "A1"), await luckOf(b, "B1"), await b.standing("A1")]).toEqual([9, 10, "active"]);
  });

  /** Has `user` make an edit that reaches the server just before the referee's next write of this `type`. */
  function crossNextWrite({ world, gm }, type, user, edit) {
    const stop = world.intercept((message) => {
      if (message.type !== type || message.userId !== gm.userId) return undefined;
      stop();
      return user.start(edit);
    });
  }

  test.each([8, 6])("a player's edit of Luck to %i counts, though it crosses a burn of 3", async (typed) => {
    const table = await failing(14, { A1: hero("Warrior", 9) });
    const edit = `async () => void (await actor("A1").update({ "system.abilities.lck.value": ${typed} }))`;
    crossNextWrite(table, "Actor", table.a, edit);
    await table.a.api("burnLuck", "A1");
    expect(await luckOf(table.a, "A1")).toBe(typed - 3);
    if (hasLog) expect(await luckLog(table.a, "A1")).toEqual(["luckSpend -3", `manual ${typed - 9}`]);
  });

  test("a player's edit of Luck counts, though it crosses a refund", async () => {
    const table = await failing(14, { A1: hero("Warrior", 9) });
    await table.a.api("burnLuck", "A1");
    const edit = async () => void (await actor("A1").update({ "system.abilities.lck.value": 5 }));
    crossNextWrite(table, "Actor", table.a, edit);
    await table.gm.api("undo");
    expect(await luckOf(table.a, "A1")).toBe(8);
  });

  if (!real && version < 14) return;

  test("it survives the fight's end, where a thief rolls Luck dice", async () => {
    const { gm, a } = await failing(16, { A1: hero("Thief", 9, { class: { luckDie: "1d5" } }) });
    await gm.combat("delete");
    expect(await a.statuses("A1")).toEqual([]);
    expect(await a.chat()).toContain("has yet to burn Luck or accept death");
    // Read as d5s, these are 2 and 4.
    await gm.fixDice(6, 14);
    expect(await a.api("burnLuck", "A1")).toEqual(OK);
    expect([await luckOf(a, "A1"), await a.stamina("A1"), await a.statuses("A1")]).toEqual([7, [10, 10], []]);
    expect(await a.chat()).toContain("A1 burns 2 Luck. Luck dice: 2, 4.");
    expect(await a.chat()).not.toContain("has yet to burn Luck");
    expect(await a.api("acceptDeath", "A1")).toEqual({ ok: false, reason: "noFailedRoll" });
  });

  test("a death that is accepted after the fight is announced once and costs no Stamina, with the token gone too", async () => {
    const { gm, a } = await failing(14, { A1: hero("Warrior", 9) });
    await gm.combat("delete");
    await gm.run(async () => void (await token("A1").delete()));
    const after = await a.run(async () => {
      const [farmer, deaths] = [game.actors.getName("A1"), []];
      Hooks.on("tact.died", ({ character }) => deaths.push(character));
      const result = await tact.acceptDeath(farmer);
      const isDead = farmer.effects.some(({ statuses }) => statuses.has("dead"));
      return [result, deaths.length, isDead, farmer.system.abilities.sta.value];
    });
    expect(after).toEqual([OK, 1, true, 11]);
  });

  test("a question that is still open in the next fight can be answered there, and the death is told once", async () => {
    const { gm, a } = await failing(14, { A1: hero("Warrior", 9) });
    await gm.combat("delete");
    await gm.nextFight();
    await a.run(() => {
      globalThis.deaths = 0;
      Hooks.on("tact.died", () => (globalThis.deaths += 1));
    });
    expect(await a.api("acceptDeath", "A1")).toEqual(OK);
    expect([await a.standing("A1"), await a.run(() => globalThis.deaths)]).toEqual(["dead", 1]);
    expect((await a.chat()).match(/A1 falls/g)).toHaveLength(1);
    expect((await gm.api("party")).filter(({ state }) => state === "dead")).toHaveLength(1);
  });

  if (!real) return;

  test("an effect on Luck is not written into the score by a burn", async () => {
    const { gm, a } = await failing(14, { A1: hero("Warrior", 9) });
    const change = { key: "system.abilities.lck.value", value: "2" };
    const bonus =
      version < 14 ? { changes: [{ ...change, mode: 2 }] } : { system: { changes: [{ ...change, type: "add" }] } };
    await gm.addEffect("A1", { name: "Charm", ...bonus });
    await a.api("burnLuck", "A1");
    expect([await luckOf(a, "A1"), await a.read("A1", "_source.system.abilities.lck.value")]).toEqual([8, 6]);
  });

  test("Fleeting Luck goes first, and comes back with Undo", async () => {
    const { gm, a } = await failing(14, { A1: hero("Warrior", 9) }, { "dcc.enableFleetingLuck": true });
    const fleeting = () => a.run(() => game.dcc.FleetingLuck.getValue(game.user.id));
    await gm.run(async () => void (await game.dcc.FleetingLuck.give(game.users.getName("Player 1").id, 2)));
    await a.api("burnLuck", "A1");
    expect([await fleeting(), await luckOf(a, "A1")]).toEqual([0, 8]);
    await gm.api("undo");
    expect([await fleeting(), await a.run(() => actor("A1").system.abilities.lck.value)]).toEqual([2, 9]);
  });

  test("Fleeting Luck that is gained as it is being burned is kept", async () => {
    const table = await failing(14, { A1: hero("Warrior", 9) }, { "dcc.enableFleetingLuck": true });
    await table.gm.run(async () => void (await game.dcc.FleetingLuck.give(game.users.getName("Player 1").id, 2)));
    crossNextWrite(table, "User", table.a, async () => void (await game.dcc.FleetingLuck.give(game.user.id, 1)));
    await table.a.api("burnLuck", "A1");
    expect(await table.a.run(() => game.dcc.FleetingLuck.getValue(game.user.id))).toBe(1);
  });
});
