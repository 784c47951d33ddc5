/* global actor, token, tact */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

const HP = "system.attributes.hp.value";

const ROUTES = [
  ["applyDamage", (user, name, amount) => user.damage(name, amount)],
  ["an actor update", async (user, name, amount) => user.update(name, { [HP]: (await user.hp(name)) - amount })],
  ["the token's bar", (user, name, amount) => user.typeOnBar(name, -amount)],
];

describe.each([13, 14])("Death's Door on Foundry %i", (version) => {
  describe.each(ROUTES)("by %s", (_route, hurt) => {
    test.each(["gm", "a"])(
      "from %s, 7 damage at 2 HP is 0 HP and no roll, and the next hit is one roll",
      async (who) => {
        const table = await sitDown({ version, cast: castWith({ A1: { hp: 2 } }) });
        const { gm, a } = table;
        await hurt(table[who], "A1", 7);
        expect([await a.hp("A1"), await a.standing("A1"), await a.api("owedRolls", "A1")]).toEqual([0, "active", 0]);
        await a.api("stand", "A1");
        await hurt(table[who], "A1", 3);
        expect([await a.hp("A1"), await a.api("owedRolls", "A1")]).toEqual([0, 1]);
        expect((await a.cards()).at(-1)).toMatchObject({ text: expect.stringContaining("55% to live"), rolls: [] });
        await gm.fixDice(12);
        await a.api("rollDeathsDoor", "A1");
        expect([await a.standing("A1"), await a.statuses("A1"), await a.turn()]).toEqual(["dead", ["dead"], "1:A2"]);
        expect((await a.cards()).slice(1)).toMatchObject([
          { text: expect.stringMatching(/A1 dies. A2 steps in.$/), rolls: [12] },
        ]);
      },
    );

    test("damage to a Passive is dropped, and only the GM's card says so", async () => {
      const { gm, a } = await sitDown({ version });
      await hurt(a, "A2", 2);
      await hurt(gm, "A2", 9);
      expect([await a.hp("A2"), await a.cards(), (await gm.cards()).length]).toEqual([4, [], 2]);
    });
  });
});

test("two hits that overlap are two hits", async () => {
  const { gm } = await sitDown();
  await gm.run(async () => void (await Promise.all([1, 2].map((amount) => actor("A1").applyDamage(amount, 1)))));
  expect(await gm.hp("A1")).toBe(1);
});

test("a hit with nothing behind it is held while the player decides, and a Tap-Out drops it", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await gm.damage("A1", 2);
  expect([await a.api("owedRolls", "A1"), await a.api("tapOut", "A1")]).toEqual([0, { ok: true }]);
  expect([await a.standing("A1"), await a.api("owedRolls", "A1")]).toEqual(["tapped", 0]);
});

test("a sheet that saves 0 again, or a new maximum, is no hit, and the rest of its form is saved", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("stand", "A1");
  await a.update("A1", { [HP]: 0, name: "Renamed" });
  await a.update("A1", { [HP]: -1, "system.attributes.hp.max": 3 });
  expect([await a.api("owedRolls", "A1"), await a.hp("A1"), await a.read("A1", "name")]).toEqual([0, 0, "Renamed"]);
});

test("the GM can type any HP for a Passive, and a player cannot heal one", async () => {
  const { gm, a } = await sitDown();
  await gm.update("A2", { [HP]: 1 });
  await a.update("A2", { [HP]: 4 });
  expect([await a.hp("A2"), a.notices()]).toEqual([1, [expect.stringContaining("cannot be healed")]]);
});

test("someone of level 1 who comes into the fight below 0 HP is at 0, and opens last", async () => {
  const { gm } = await sitDown({ cast: castWith({ A1: { hp: -3, level: 1 } }) });
  expect([await gm.hp("A1"), await gm.standing("A1"), await gm.standing("A2")]).toEqual([0, "passive", "active"]);
});

test("outside a fight, HP goes below 0 as it always did, and TACT writes and sends nothing", async () => {
  const { world, gm } = await sitDown({ begin: false });
  const start = world.log.length;
  await gm.update("A1", { [HP]: -3 });
  expect([await gm.hp("A1"), world.log.length - start]).toEqual([-3, 1]);
});

test("undo takes back a death: the standing, slot, place and roll", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(20);
  await a.api("rollDeathsDoor", "A1");
  expect(await a.api("undo")).toEqual({ ok: false, reason: "gmOnly" });
  await gm.api("undo");
  expect([await a.turn(), await a.statuses("A1"), await a.api("owedRolls", "A1")]).toEqual(["1:A1", [], 1]);
  for (let depth = 0; depth < 3; depth += 1) await gm.api("undo");
  expect([await a.hp("A1"), await gm.api("undo")]).toEqual([4, { ok: false, reason: "nothingToUndo" }]);
  await gm.combat("delete");
  expect(await a.stamina("A1")).toEqual([11, 11]);
});

test("undo leaves alone HP that has changed since, and says so", async () => {
  const { gm } = await sitDown();
  await gm.damage("A1", 3);
  await gm.update("A1", { [HP]: 2 });
  await gm.api("undo");
  expect(await gm.hp("A1")).toBe(2);
  expect((await gm.cards()).at(-1).text).toBe(
    "The GM undid the hit on A1. The HP of A1 had changed since, and was left alone.",
  );
});

test("a blow that deals nothing calls for no roll, and lets a waiting Tap-Out go", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await gm.api("threaten", "A1");
  await a.api("tapOut", "A1");
  await gm.damage("A1", 0);
  expect([await a.standing("A1"), await a.api("owedRolls", "A1")]).toEqual(["tapped", 0]);
});

test.each(["applyDamage", "the API"])("an area's damage by %s spares the one who steps in meanwhile", async (route) => {
  const { gm } = await sitDown();
  await gm.run(async (route) => {
    const hit = (name) => (route === "applyDamage" ? actor(name).applyDamage(9, 1) : tact.hit(token(name), 9));
    await Promise.all(["G1", "G3"].map(hit));
  }, route);
  expect([await gm.standing("G1"), await gm.standing("G3"), await gm.hp("G3")]).toEqual(["dead", "active", 4]);
  expect(JSON.stringify(await gm.cards())).toContain("G3 stepped in after this attack was declared, so 9 damage");
});
