/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

const REFUSED = "lacks permission";

describe.each(VERSIONS)("a player's permissions on %i", (version) => {
  async function fight(options) {
    const table = await open(version, options);
    await table.gm.run(async () => void (await (await probe.fight()).startCombat()));
    return table;
  }

  test("a player writes to owned actors, their tokens and effects, and to no others [API Document]", async () => {
    const { player } = await fight();
    const writes = [
      (name) => probe.token(name).actor.update({ "system.speed": 9 }),
      (name) => probe.token(name).update({ x: 100 }),
      (name) => probe.token(name).actor.toggleStatusEffect("prone"),
    ];
    for (const write of writes) {
      expect(await player.run(write, "Ann")).toHaveProperty("_id");
      await expect(player.run(write, "Bob")).rejects.toThrow(REFUSED);
    }
    expect(await player.run(() => game.actors.map((actor) => actor.canUserModify(game.user, "update")))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("default ownership counts unless the user has a level of their own [API Document]", async () => {
    const { gm, player } = await open(version);
    await gm.run(
      (id) => Promise.all([{ default: 3 }, { default: 3, [id]: 2 }].map((ownership) => probe.hero({ ownership }))),
      player.userId,
    );
    expect(await player.run(() => game.actors.map((actor) => actor.isOwner))).toEqual([true, false]);
    await expect(player.run(() => game.actors.contents[1].update({ name: "Mine" }))).rejects.toThrow(REFUSED);
  });

  test("a player may pass the turn, but flags spoil the whole update [Nimble PR 853]", async () => {
    const { gm, player } = await fight();
    await expect(player.run(() => game.combat.update({ turn: 1, "flags.probe.x": 1 }))).rejects.toThrow(REFUSED);
    expect(await gm.run(() => game.combat.turn)).toBe(0);
    await player.run(() => game.combat.nextTurn());
    expect(await gm.run(() => game.combat.turn)).toBe(1);
  });

  test("an owner sets a combatant's initiative and flags, but not hidden [#10501]", async () => {
    const { player } = await fight({ switches: { ownersMayMarkDefeated: false } });
    const write = (changes) => player.run((data) => game.combat.combatant.update(data), changes);
    expect(await write({ initiative: 40, "flags.probe.x": 1 })).toMatchObject({ initiative: 40 });
    await expect(write({ hidden: true })).rejects.toThrow(REFUSED);
    await expect(write({ defeated: true })).rejects.toThrow(REFUSED);
  });

  test("a player may not make actors, delete tokens, speak as others or raise their role [API CONST.USER_PERMISSIONS]", async () => {
    const { player } = await fight();
    const writes = [
      () => probe.hero(),
      () => probe.token("Ann").delete(),
      () => ChatMessage.create({ author: game.users.activeGM.id }),
      () => game.user.update({ role: 4 }),
    ];
    for (const write of writes) await expect(player.run(write)).rejects.toThrow(REFUSED);
    expect(
      await player.run(async () => (await game.user.update({ character: game.actors.getName("Ann") })).character.name),
    ).toBe("Ann");
  });
});
