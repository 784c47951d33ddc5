/* global token, actor */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

const addToTracker = (user, name, initiative = null) =>
  user.run(
    async ([name, initiative]) => {
      const { id: tokenId, actorId } = token(name);
      await game.combat.createEmbeddedDocuments("Combatant", [
        { tokenId, actorId, sceneId: canvas.scene.id, initiative },
      ]);
    },
    [name, initiative],
  );

const places = (user, ...names) => user.run((names) => names.map((name) => token(name).x), names);

describe.each([13, 14])("slots in Foundry %i's tracker", (version) => {
  test("after a Switch-Out the next slot is up, and nobody gains or loses a turn", async () => {
    const { gm, a } = await sitDown({ version });
    expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
    const turns = [await gm.turn()];
    for (let turn = 0; turn < 3; turn += 1) turns.push(await gm.combat("nextTurn").then(gm.turn));
    expect(turns).toEqual(["1:G1", "1:B1", "1:G2", "2:A2"]);
  });

  test("a Tap-Out on your own turn hands the turn, the marker and the place to the newcomer, wall or no wall", async () => {
    const { gm, a, b } = await sitDown({ version });
    await gm.run(async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [100, 0, 100, 900] }])));
    await a.api("tapOut", "A1");
    expect(await b.turn()).toBe("1:A2");
    expect(
      await b.run(() => canvas.tokens.placeables.filter(({ drawn }) => drawn.turnMarker).map(({ name }) => name)),
    ).toEqual(["A2"]);
    expect(await places(b, "A1", "A2")).toEqual([100, 0]);
    expect(await a.run(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["A2"]);
    await a.combat("nextTurn");
    expect(await b.turn()).toBe("1:G1");
  });

  test("when one unlinked copy dies, the next steps in, and the others and their base are unchanged", async () => {
    const { gm } = await sitDown({ version });
    await gm.damage("G1", 9);
    expect(await gm.rows()).toEqual(["A1", "G3", "B1", "G2"]);
    expect([await gm.hp("G2"), await gm.hp("G3")]).toEqual([4, 4]);
    expect(await gm.run(() => game.actors.getName("Goblin").system.attributes.hp.value)).toBe(4);
  });

  test.each([
    ["damage", (gm) => gm.damage("G1", 4)],
    ["a sheet edit", (gm) => gm.update("G1", { "system.attributes.hp.value": 0 })],
    ["the token's bar", (gm) => gm.typeOnBar("G1", -7)],
    ["the dead status", (gm) => gm.status("G1", "dead")],
  ])("a death by %s brings exactly one replacement", async (_how, kill) => {
    const { gm } = await sitDown({ version, cast: castWith({}, { name: "G4", copyOf: "Goblin" }) });
    await kill(gm);
    expect([await gm.standing("G1"), await gm.standing("G3"), await gm.standing("G4")]).toEqual([
      "dead",
      "active",
      "passive",
    ]);
    expect(await gm.cards()).toMatchObject([{ text: "G1 falls. G3 steps in." }]);
  });

  test("deleting an Active's token or row brings in the next, who has the rest of the turn", async () => {
    const { gm } = await sitDown({ version });
    await gm.run(async () => void (await token("A1").delete()));
    expect([await gm.rows(), await gm.turn()]).toEqual([["A2", "G1", "B1", "G2"], "1:A2"]);
    await gm.run(async () => void (await token("A2").combatant.delete()));
    expect([await gm.turn(), await gm.standing("A2")]).toEqual(["1:A3", null]);
  });
});

test("a row deleted past our guard is put back, with its initiative and its turn", async () => {
  const { gm } = await sitDown();
  await gm.run(async () => void (await token("A1").combatant.delete({ noHook: true })));
  expect([await gm.rows(), await gm.turn()]).toEqual([["A1", "G1", "B1", "G2"], "1:A1"]);
});

test("a player cannot leave the fight by deleting their own row", async () => {
  const { a } = await sitDown();
  await a.run(async () => void (await token("A1").combatant.delete()));
  expect([await a.standing("A1"), a.notices()]).toEqual(["active", ["Only the GM can do that."]]);
});

test("a replacement wipes what the row said of its last occupant, and a late `defeated` misses the newcomer", async () => {
  const { gm } = await sitDown();
  await gm.run(async () => void (await token("G1").combatant.update({ name: "Chief", img: "chief.svg" })));
  await gm.damage("G1", 9);
  await gm.run(async () => void (await token("G3").combatant.update({ defeated: true })));
  expect(
    await gm.run(() => (({ name, img, defeated }) => [name, img === "chief.svg", defeated])(token("G3").combatant)),
  ).toEqual(["G3", false, false]);
});

test("adding a benched token again gets a notice and no second row", async () => {
  const { a } = await sitDown();
  await addToTracker(a, "A2");
  expect([(await a.rows()).length, a.notices()]).toEqual([4, ["A2 is already in this fight, on a TACT roster."]]);
});

test("adding a foe and editing an initiative leave the turn where it was", async () => {
  const { gm } = await sitDown({ cast: castWith({}, { name: "G4", copyOf: "Goblin", late: true }) });
  await gm.addEffect("A1", { name: "Poison" }, 2);
  await addToTracker(gm, "G4");
  await gm.run(async () => void (await token("B1").combatant.update({ initiative: 30 })));
  expect([await gm.turn(), await gm.standing("G4")]).toEqual(["1:A1", "passive"]);
  expect((await gm.effect("A1", "Poison")).rounds).toBe(2);
});

test("a late player's slot, and the foe's that it opens, first act next round", async () => {
  const { gm } = await sitDown({ cast: castWith({}, { name: "C1", player: "Player 3", late: true }) });
  await gm.fixDice(2);
  await addToTracker(gm, "C1", 12);
  const turns = [];
  for (let turn = 0; turn < 9; turn += 1) turns.push(await gm.combat("nextTurn").then(gm.turn));
  expect(turns).toEqual(["1:G1", "1:B1", "1:G2", "2:A1", "2:G1", "2:C1", "2:B1", "2:G2", "2:G3"]);
});

test("Previous Turn across a round goes to the prior slot, and repeats no roll", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ A1: { hp: 1 } }) });
  await gm.damage("A1", 1);
  await a.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(5);
  await gm.combat("nextRound");
  await gm.combat("previousTurn");
  expect(await gm.turn()).toBe("1:G2");
  await gm.combat("nextTurn");
  expect((await gm.cards()).flatMap(({ rolls }) => rolls)).toEqual([5]);
});

test("with everyone dead, Next Turn writes little, and a reload writes nothing", async () => {
  const { gm, join, writesDuring } = await sitDown();
  for (const name of ["A1", "A2", "A3", "B1", "B2", "G1", "G2", "G3"]) await gm.status(name, "dead");
  expect(await gm.rows()).toEqual([]);
  expect((await writesDuring(() => gm.combat("nextTurn"))).length).toBeLessThanOrEqual(2);
  await gm.leave();
  expect(await writesDuring(() => join("GM"))).toEqual([]);
});

test("picking a character whose actor is deleted is refused, and the next is still on offer", async () => {
  const { gm, a } = await sitDown();
  await gm.run(async () => void (await actor("A2").delete()));
  expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: false, reason: "replacementGone" });
  expect(await a.api("switchOut", "A1", "A3")).toEqual({ ok: true });
});

test("tokens keep their places where the world says so", async () => {
  const { a } = await sitDown({ settings: { "tact.tradePlaces": false } });
  await a.api("tapOut", "A1");
  expect(await places(a, "A1", "A2")).toEqual([0, 100]);
});

test("paralysis benches a character until it ends", async () => {
  const { gm } = await sitDown();
  await gm.status("A1", "paralysis");
  expect([await gm.standing("A1"), await gm.turn()]).toEqual(["incapacitated", "1:A2"]);
  await gm.status("A1", "paralysis", false);
  expect(await gm.standing("A1")).toBe("passive");
});
