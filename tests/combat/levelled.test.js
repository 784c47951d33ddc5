/* global token, actor, tact */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

const OK = { ok: true };
const refused = (reason) => ({ ok: false, reason });

test("bosses and waves are marked before a fight or during it, keep their rows, and tell players nothing", async () => {
  const cast = castWith(
    { G2: { token: { hidden: true } } },
    { name: "Ogre", initiative: 1 },
    { name: "Far", late: true },
  );
  const { gm, a } = await sitDown({ cast, begin: false });
  await gm.run(async () => {
    const { id: tokenId, actorId } = token("Ogre");
    await game.combat.createEmbeddedDocuments("Combatant", [
      { tokenId, actorId, sceneId: canvas.scene.id, initiative: 12 },
    ]);
  });
  expect(await gm.api("setFoeRole", "Ogre", "boss")).toEqual(OK);
  for (const name of ["G1", "G3", "Far"]) expect(await gm.api("setFoeRole", name, "held")).toEqual(OK);
  expect(await gm.api("setFoeRole", "A1", "boss")).toEqual(refused("foesOnly"));
  expect(await gm.api("setFoeRole", "G1", "chief")).toEqual(refused("malformedCommand"));
  expect(await gm.api("setFoeRole", "nobody", null)).toEqual(refused("notACharacter"));
  for (const name of ["G1", "G2"]) expect(await a.api("setFoeRole", name, null)).toEqual(refused("gmOnly"));

  await gm.combat("startCombat");
  expect(await gm.rows()).toEqual(["A1", "Ogre", "B1", "Ogre"]);
  await gm.api("setFoeRole", "G2", "boss");
  await gm.api("undo");
  expect(await a.cards()).toEqual([]);

  await gm.api("setFoeRole", "G3", null);
  expect([await gm.standing("G1"), await gm.standing("G3")]).toEqual(["passive", "active"]);
  await gm.api("undo");
  expect(await gm.standing("G3")).toBe("passive");
});

test("surprise is chosen before Begin, and takes a boss's extra row too", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ G1: { initiative: 25 } }), begin: false });
  await gm.run(async () => {
    const { id: tokenId, actorId } = token("G1");
    await game.combat.createEmbeddedDocuments("Combatant", [
      { tokenId, actorId, sceneId: canvas.scene.id, initiative: 12 },
    ]);
  });
  expect(await a.api("setSurprise", "foes")).toEqual(refused("gmOnly"));
  expect(await gm.api("setSurprise", "foes")).toEqual(OK);
  const turns = [];
  for (const move of ["startCombat", "nextTurn", "nextTurn"]) turns.push(await gm.combat(move).then(gm.turn));
  expect(turns).toEqual(["1:A1", "1:B1", "2:G1"]);
  expect(await gm.api("setSurprise", "players")).toEqual(refused("surpriseOver"));
});

test("morale is whispered, rolled with each kind's Will, and a rout is one Undo", async () => {
  const system = { attributes: { hp: { value: 9, max: 9 } }, saves: { wil: { value: 4 } } };
  const { gm, a, join } = await sitDown({
    cast: castWith({}, { name: "Ogre", system }),
    settings: { "tact.morale": true },
  });
  const assistant = await join("Assistant GM");
  await gm.damage("G1", 9);
  expect((await gm.cards()).at(-1)).toMatchObject({ text: "Morale: the first foe has fallen.", whispered: true });

  await gm.fixDice(9, 9);
  expect(await a.send({ type: "rollMorale", modifier: 0 })).toMatchObject(refused("gmOnly"));
  await assistant.send({ type: "rollMorale", modifier: -1 });
  expect((await gm.cards()).at(-1).text).toBe(
    "Goblin ×2: 9 +0 −1 = 8. Morale breaks. Ogre: 9 +4 −1 = 12. Morale holds.",
  );
  await gm.api("flee", "G2", "G3");
  expect(await gm.rows()).toEqual(["A1", "B1", "Ogre"]);
  await gm.api("undo");
  expect(await gm.rows()).toEqual(["A1", "G3", "B1", "G2"]);
  expect(await a.chat()).not.toMatch(/morale/i);
});

test("a mount is paired once, has no row, leaves with its rider, and is remembered for the next fight", async () => {
  const cast = castWith({}, { name: "A0", player: "Player 1", type: "NPC", token: { x: 0, y: 100 } });
  const { gm, a } = await sitDown({ cast, begin: false });
  expect(await a.api("setPartner", "A0", "A1")).toEqual(refused("gmOnly"));
  expect(await gm.api("setPartner", "A0", "A0")).toEqual(refused("badPartner"));
  expect(await gm.api("setPartner", "A0", "A1")).toEqual(OK);
  await gm.combat("startCombat");
  expect([await gm.rows(), await a.standing("A0")]).toEqual([["A1", "G1", "B1", "G2"], "active"]);
  await gm.damage("A0", 1);
  await gm.addEffect("A0", { name: "Poison" }, 3);

  await a.api("switchOut", "A1", "A2");
  expect([await a.standing("A0"), await a.hp("A0")]).toEqual(["passive", 3]);
  expect(await gm.effect("A0", "Poison")).toMatchObject({ disabled: true });
  expect(await gm.run(() => [token("A0").x, token("A1").x])).toEqual([100, 100]);
  await gm.combat("delete");

  await gm.nextFight(cast);
  expect([(await gm.rows())[0], await a.standing("A0")]).toEqual(["A1", "active"]);
  await gm.api("setPartner", "A0", null);
  expect(await a.standing("A0")).toBe("passive");
  await gm.api("undo");
  expect(
    await gm.run(() => [tact.standing(token("A0")), actor("A0").flags.tact.alongside.actor === actor("A1").uuid]),
  ).toEqual(["active", true]);
});

const WOLF = { name: "Wolf", copyOf: "Wolf pack", late: true };

test("a summons joins its caster's fight in one step, is lent to the player, and ends with its token", async () => {
  const { gm, a } = await sitDown({ cast: castWith({}, WOLF) });
  const isOwned = () => a.run(() => actor("Wolf").isOwner);
  expect(await gm.api("setPartner", "Wolf", "A1")).toEqual(OK);
  expect([await a.standing("Wolf"), await isOwned(), await a.rows()]).toEqual([
    "active",
    true,
    ["A1", "G1", "B1", "G2"],
  ]);

  // It has no row, so it looks as if it were not in combat.
  await gm.run(async () => void (await token("Wolf").toggleCombatant()));
  expect(await a.rows()).toHaveLength(4);
  await gm.run(async () => void (await token("Wolf").delete()));
  expect(await a.rows()).toEqual(["A1", "G1", "B1", "G2"]);
  await gm.combat("delete");
  expect((await gm.api("party")).map(({ actor }) => actor).join()).not.toContain("Token");
});

test.each([
  ["an unlinked", WOLF],
  ["a linked", { name: "Wolf", player: "Player 1", type: "NPC" }],
])("an effect on %s companion runs out, though it has no row", async (_, wolf) => {
  const { gm } = await sitDown({ cast: castWith({}, wolf) });
  await gm.api("setPartner", "Wolf", "A1");
  await gm.addEffect("Wolf", { name: "Poison" }, 2);
  await gm.combat("nextRound");
  expect(await gm.effect("Wolf", "Poison")).toMatchObject({ disabled: false });
  await gm.combat("nextRound");
  expect(await gm.effect("Wolf", "Poison")).toBeNull();
});

test("a mount that steps in with its rider is spared the area that felled the leaver, and is owed no fate", async () => {
  const { gm, a } = await sitDown({ cast: castWith({}, { name: "A0", player: "Player 1", type: "NPC" }) });
  await gm.api("setPartner", "A0", "A2");
  await gm.update("A1", { "flags.tact.orders": { format: 1, kind: "tapOut", hp: 3 } });
  await gm.run(async () => {
    for (const name of ["A1", "A0"]) await tact.hit(token(name), 2);
  });
  expect([await a.standing("A0"), await a.hp("A0")]).toEqual(["active", 4]);

  await a.api("tapOut", "A2");
  await gm.combat("delete");
  const entries = () => gm.run(() => game.settings.get("tact", "endings").aftermaths[0].entries);
  const { id } = await gm.run(() => game.settings.get("tact", "endings").aftermaths[0]);
  await gm.run(async (id) => void (await tact.openAftermath(id)), id);
  await gm.run(() => void document.querySelector("#tact-aftermath [data-press=defaults]").click());
  expect((await entries()).filter(({ fate }) => fate.kind).map(({ name }) => name)).toEqual(["A1", "A2"]);
});
