/* global token, actor */
import { describe, expect, test } from "vitest";
import { CAST, castWith, sitDown } from "../support/table.js";

const ALL = ["A1", "A2", "A3", "B1", "B2", "G1", "G2", "G3"];

describe.each([13, 14])("beginning a fight on Foundry %i", (version) => {
  test("only the Active characters keep a row, with the initiative that they had rolled", async () => {
    const { a } = await sitDown({ version });
    expect(await a.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`))).toEqual([
      ...["A1 20", "G1 15", "B1 10", "G2 5"],
    ]);
    expect([await a.standing("A1"), await a.standing("A2"), await a.standing("G3")]).toEqual([
      "active",
      "passive",
      "passive",
    ]);
  });

  test("a Passive or dead character with the best initiative opens no round", async () => {
    const { gm } = await sitDown({
      version,
      cast: castWith({ A2: { initiative: 30 }, B2: { initiative: 25 } }),
      begin: false,
    });
    await gm.status("B2", "dead");
    await gm.combat("startCombat");
    expect(await gm.turn()).toBe("1:A1");
    for (let turn = 0; turn < 4; turn += 1) await gm.combat("nextTurn");
    expect(await gm.turn()).toBe("2:A1");
  });

  test("missing initiative is rolled for the openers alone, before the first turn", async () => {
    const { gm } = await sitDown({ version, cast: castWith({ A1: { initiative: null } }), begin: false });
    await gm.fixDice(12);
    await gm.combat("startCombat");
    expect(await gm.rows()).toEqual(["G1", "A1", "B1", "G2"]);
    expect(await gm.turn()).toBe("1:G1");
    expect(await gm.run(() => game.messages.size)).toBe(1);
  });

  test("if another module declines the start, everyone gets their row back", async () => {
    const { gm } = await sitDown({ version, cast: castWith({ A2: { initiative: 7, hp: 2 } }), begin: false });
    await gm.addEffect("A2", { name: "Poison" }, 3);
    await gm.run(() => void Hooks.on("preUpdateCombat", (_combat, changed) => changed.round !== 1));
    await gm.combat("startCombat");
    expect((await gm.rows()).sort()).toEqual(ALL);
    expect(await gm.run(() => token("A2").combatant.initiative)).toBe(7);
    expect(await gm.standing("A1")).toBeNull();
    expect((await gm.effect("A2", "Poison")).disabled).toBe(false);
  });
});

test("an assistant can begin a fight that the GM referees", async () => {
  const { join, a } = await sitDown({ begin: false });
  await (await join("Assistant GM")).combat("startCombat");
  expect([await a.rows(), await a.turn()]).toEqual([["A1", "G1", "B1", "G2"], "1:A1"]);
});

test("with the world's setting off, an encounter is an ordinary one until its switch is turned on", async () => {
  const { gm, join } = await sitDown({ settings: { "tact.onByDefault": false } });
  expect([(await gm.rows()).length, await gm.standing("A1")]).toEqual([8, null]);
  await gm.combat("nextTurn");
  await (await join("Assistant GM")).send({ type: "enable", on: true }, "encounter");
  expect([await gm.rows(), await gm.turn()]).toEqual([["A1", "G1", "B1", "G2"], "1:G1"]);
});

test("rows made with a token's id alone are benched like any other", async () => {
  const { gm } = await sitDown({ cast: CAST.map((each) => ({ ...each, row: { sceneId: null } })) });
  expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2"]);
});

test("a row with no token is left alone", async () => {
  const { gm } = await sitDown({ begin: false });
  await gm.run(
    async () => void (await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Lair", initiative: 1 }])),
  );
  await gm.combat("startCombat");
  expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2", "Lair"]);
});

test("the assigned character opens, and shared or unowned allies wait safe and unseated", async () => {
  const shared = { name: "Mule", player: ["Player 1", "Player 2"] };
  const { gm } = await sitDown({ cast: castWith({}, shared, { name: "Stray", type: "Player" }), begin: false });
  await gm.run(async () => void (await game.users.getName("Player 1").update({ character: actor("A3").id })));
  await gm.combat("startCombat");
  expect((await gm.rows()).sort()).toEqual(["A3", "B1", "G1", "G2"]);
  await gm.damage("Stray", 9);
  expect([await gm.standing("Mule"), await gm.standing("Stray"), await gm.hp("Stray")]).toEqual([
    "passive",
    "passive",
    4,
  ]);
});

test("a roster order chosen before Begin holds, and is remembered in the next fight", async () => {
  const { gm, a } = await sitDown({ begin: false });
  const seat = await a.run(() => game.user.id);
  expect(await a.send({ type: "reorder", seat, order: ["A3"] })).toMatchObject({ ok: true });
  await gm.combat("startCombat");
  expect(await a.standing("A3")).toBe("active");
  await gm.combat("delete");
  await gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const rows = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", rows);
    await combat.startCombat();
  });
  expect(await a.standing("A3")).toBe("active");
});
