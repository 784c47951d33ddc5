/* global token */
// The real Carousel and Monk's modules are run in ../peers. These hold TACT's side of that where they are absent.
import { describe, expect, test } from "vitest";
import { sitDown } from "../../support/table.js";
import { folder } from "../dcc/support.js";

const addRow = (user, row) =>
  user.run(async (row) => void (await game.combat.createEmbeddedDocuments("Combatant", [row])), row);

async function addPlaceholder(user, name, initiative) {
  const ids = await user.run((name) => ({ tokenId: token(name).id, actorId: token(name).actorId }), name);
  const flags = { "monks-combat-details": { placeholder: true } };
  await addRow(user, { ...ids, name: `${name} again`, initiative, flags });
}

test("Another tracker's rows, raw writes of the turn and two-write skull are all followed", async () => {
  const { gm, a, b } = await sitDown();
  await addRow(gm, { name: "Flood", initiative: 17 });
  await gm.run(async () => void (await game.combat.update({ turn: 3 })));
  expect(await a.api("switchOut", "A1", "A2")).toMatchObject({ ok: false });
  expect(await b.api("switchOut", "B1", "B2")).toEqual({ ok: true });
  await gm.run(async () => {
    const row = game.combat.combatants.getName("G1");
    await row.update({ defeated: true });
    await row.actor.toggleStatusEffect("dead", { overlay: true, active: true });
  });
  expect([await gm.rows(), await gm.turn()]).toEqual([["A1", "Flood", "G3", "B2", "G2"], "1:G2"]);
  expect(await gm.run(() => game.combat.turns.some(({ isDefeated }) => isDefeated))).toBe(false);
});

describe("With imitations of Monk's modules", () => {
  const modules = ["../trackers/monks-combat-details", "../trackers/monks-tokenbar", "../../.."].map(folder);

  test("auto-defeat marks a fallen foe, and kills nobody through a slot or a placeholder", async () => {
    const { gm, a } = await sitDown({ modules, begin: false });
    await addPlaceholder(gm, "G1", 7);
    await gm.combat("startCombat");
    await addPlaceholder(gm, "A1", 6);
    await a.api("switchOut", "A1", "A2");
    await gm.update("A1", { "system.attributes.hp.value": 0 });
    await gm.damage("B1", 4);
    await gm.damage("G1", 4);
    expect(await Promise.all(["A1", "B1", "G1", "G3"].map(gm.statuses))).toEqual([[], [], ["dead"], []]);
    expect(await gm.rows()).toEqual(["A2", "G3", "B1", "G1 again", "A1 again", "G2"]);
    await gm.api("undo");
    expect([await gm.standing("G1"), await gm.statuses("G1")]).toEqual(["active", []]);
  });

  test("the movement lock holds the bench, unless the GM frees a token", async () => {
    const { gm, a } = await sitDown({ modules });
    const move = (name) => a.run(async (name) => (await token(name).update({ y: 300 }), token(name).y), name);
    await gm.run(async () => void (await token("A3").setFlag("monks-tokenbar", "movement", "free")));
    expect([await move("A1"), await move("A2"), await move("A3")]).toEqual([300, 100, 300]);
    expect(a.notices()).toEqual([expect.stringContaining("A2 is not Active")]);
  });
});

test("If another module stops the fight from beginning, everyone gets their row back", async () => {
  const { gm } = await sitDown({ begin: false });
  await gm.run(() => void (Combat.prototype.startCombat = async () => false));
  await gm.combat("startCombat");
  expect([(await gm.rows()).length, await gm.standing("A2")]).toEqual([8, null]);
});
