/* global token */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

async function addRows(names) {
  const combat = game.combat ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
  const rows = names.map(token).map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", rows);
}

test("someone who rolled, was removed and has joined again still loses the point", async () => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(5);
  await a.api("rollDeathsDoor", "A1");
  await gm.run(async () => void (await token("A1").combatant.delete()));
  await gm.run(addRows, ["A1"]);
  await gm.combat("delete");
  expect(await gm.stamina("A1")).toEqual([10, 10]);
});

test("a seat or a Door that the GM undoes does not return in the next fight", async () => {
  const { join, gm, b } = await sitDown();
  const assistant = await join("Assistant GM");
  await assistant.send({ type: "seat", characters: ["A3"], seat: await b.run(() => game.user.id) });
  await assistant.send({ type: "giveDoor", character: "G1", on: true });
  await gm.api("undo");
  await gm.api("undo");
  await gm.combat("delete");
  await gm.run(addRows, ["A1", "A3", "B1", "G1"]);
  await gm.combat("startCombat");
  await gm.damage("G1", 9);
  expect([(await gm.api("roster", "A1")).length, await gm.standing("G1")]).toEqual([2, "dead"]);
});

test("a token that is unlinked in mid-fight still has Death's Door", async () => {
  const { gm, a } = await sitDown();
  await gm.run(async () => void (await token("A1").update({ actorLink: false })));
  await gm.damage("A1", 9);
  await a.api("stand", "A1");
  await gm.damage("A1", 1);
  expect([await a.hp("A1"), await a.api("owedRolls", "A1")]).toEqual([0, 1]);
  await gm.run(async () => void (await token("A2").update({ actorLink: false })));
  await gm.damage("A2", 2);
  expect(await a.hp("A2")).toBe(4);
});

test("a condition put on a base actor pauses for its benched copy alone", async () => {
  const { gm } = await sitDown();
  await gm.run(async () => {
    await game.actors.getName("Goblin").createEmbeddedDocuments("ActiveEffect", [{ name: "Curse" }]);
  });
  expect([(await gm.effect("G1", "Curse")).disabled, (await gm.effect("G3", "Curse")).disabled]).toEqual([false, true]);
});

test("a foe hidden by its row and then brought in is revealed by showing that row", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ G3: { row: { hidden: true } } }) });
  await gm.api("tapOut", "G1", "G3");
  expect(await a.standing("G3")).toBe(null);
  await gm.run(async () => void (await token("G3").combatant.update({ hidden: false })));
  expect(await a.standing("G3")).toBe("active");
});

test("a second linked token of the Active character is no spare, and never steps in for them", async () => {
  const { gm, a } = await sitDown({ begin: false });
  await gm.run(async () => {
    const copy = { name: "A1 again", actorId: token("A1").actorId, actorLink: true, disposition: 1, x: 0, y: 500 };
    await canvas.scene.createEmbeddedDocuments("Token", [copy]);
  });
  await gm.run(addRows, ["A1 again"]);
  await gm.combat("startCombat");
  expect(await a.api("switchOut", "A1", "A1 again")).toEqual({ ok: false, reason: "replacementNotPassive" });
  for (const name of ["A1", "A2"]) await a.api("tapOut", name);
  expect(await a.rows()).toEqual(["A3", "G1", "B1", "G2"]);
  expect(await a.api("tapOut", "A3")).toEqual({ ok: false, reason: "finalCharacter" });
});
