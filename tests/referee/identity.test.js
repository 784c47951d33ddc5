/* global token, actor, tact */
import { describe, expect, test } from "vitest";
import { digCellar, teleport } from "../support/in-client.js";
import { castWith, sitDown } from "../support/table.js";

/** A1 stands at 0 HP, and has survived one roll. */
async function afterARoll(options) {
  const table = await sitDown(options);
  await table.gm.damage("A1", 9);
  await table.a.api("stand", "A1");
  await table.gm.fixDice(2);
  await table.gm.damage("A1", 1);
  await table.a.api("rollDeathsDoor", "A1");
  return table;
}

/** Each runs on a client, and leaves the named token in the Cellar. */
const MOVES = {
  "a region's teleport": teleport,
  "a copy, a re-pointed row and a deletion": async (name) => {
    const old = token(name);
    const [copy] = await game.scenes.getName("Cellar").createEmbeddedDocuments("Token", [old.toObject()]);
    await old.combatant?.update({ tokenId: copy.id, sceneId: copy.parent.id });
    await old.delete();
  },
  "a deletion and then a copy": async (name) => {
    const data = token(name).toObject();
    await token(name).delete();
    await game.scenes.getName("Cellar").createEmbeddedDocuments("Token", [data]);
  },
};

const inCellar = (user, name) =>
  user.run((name) => {
    const moved = game.scenes.getName("Cellar").tokens.getName(name);
    return {
      standing: tact.standing(moved),
      place: tact.roster(moved).findIndex((each) => each.character === moved.uuid),
    };
  }, name);

describe.each(Object.keys(MOVES))("a token that goes to another scene by %s", (how) => {
  test("is still the Active character, at the Door, and pays once", async () => {
    const { gm, a } = await afterARoll();
    await gm.run(digCellar);
    await gm.run(MOVES[how], "A1");
    expect(await inCellar(a, "A1")).toEqual({ standing: "active", place: 0 });
    expect([await a.rows(), await a.turn(), await a.standing("A2")]).toEqual([
      ["A1", "G1", "B1", "G2"],
      "1:A1",
      "passive",
    ]);

    await gm.fixDice(3);
    await gm.run(async () => void (await game.actors.getName("A1").applyDamage(1, 1)));
    expect(await a.run(() => tact.owedRolls(tact.activeCharacter()))).toBe(1);
    await gm.combat("delete");
    expect(await gm.run(() => game.actors.getName("A1").system.abilities.sta.value)).toBe(10);
  });

  test("is still tapped out", async () => {
    const { gm, a } = await sitDown();
    await a.api("tapOut", "A1");
    await gm.run(digCellar);
    await gm.run(MOVES[how], "A1");
    expect(await inCellar(a, "A1")).toEqual({ standing: "tapped", place: 0 });
  });

  test("is still the same unlinked foe", async () => {
    const { gm } = await sitDown();
    await gm.run(digCellar);
    await gm.run(MOVES[how], "G1");
    expect([(await inCellar(gm, "G1")).standing, await gm.standing("G3")]).toEqual(["active", "passive"]);
  });

  test("is still the same benched foe to a referee who saw nothing of the move", async () => {
    const { gm, join, world } = await sitDown();
    await gm.run(digCellar);
    const assistant = await join("Assistant GM");
    const stop = world.intercept(({ kind, userId }) => (kind === "write" && userId === gm.userId ? "drop" : undefined));
    await assistant.run(MOVES[how], "G3");
    await assistant.leave();
    await gm.leave();
    stop();
    expect((await inCellar(await join("GM"), "G3")).standing).toBe("passive");
  });
});

const dropAfterDeletion = (world) =>
  world.intercept(({ action, type }) => (action === "delete" && type === "Token" ? "disconnect-after" : undefined));

test.each([
  ["G1", "active"],
  ["G3", "passive"],
])("the unlinked %s is still %s, though the only GM drops as the teleport deletes the old token", async (name, was) => {
  const { gm, join, world } = await sitDown();
  await gm.run(digCellar);
  dropAfterDeletion(world);
  await expect(gm.run(teleport, name)).rejects.toThrow("has left the world");
  const back = await join("GM");
  expect([(await inCellar(back, name)).standing, await back.rows()]).toEqual([was, ["A1", "G1", "B1", "G2"]]);
});

test("a foe who is deleted long after being copied to another scene stays out, after a reload too", async () => {
  const { gm, join, world } = await sitDown({ virtualClock: true });
  await gm.run(digCellar);
  await gm.run(async () => {
    await game.scenes.getName("Cellar").createEmbeddedDocuments("Token", [token("G1").toObject()]);
  });
  await world.wait(60_000);
  await gm.run(async () => void (await token("G1").delete()));
  await gm.leave();
  const back = await join("GM");
  await back.combat("nextTurn");
  expect(await back.rows()).toEqual(["A1", "G3", "B1", "G2"]);
});

async function paste({ name, add }) {
  const data = { ...token(name).toObject(), name: `${name} copy`, x: 900, y: 900 };
  const [copy] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
  const row = { tokenId: copy.id, sceneId: canvas.scene.id, actorId: copy.actorId };
  if (add) await game.combat.createEmbeddedDocuments("Combatant", [row]);
}

test.each([
  ["stays", () => undefined],
  ["is deleted", async () => void (await token("A1").delete())],
])("a linked copy of the tapped-out is tapped out too, and bleeds, when the first token %s", async (_, act) => {
  const { gm, a } = await sitDown();
  await gm.damage("A1", 9);
  await a.api("tapOut", "A1");
  await gm.run(paste, { name: "A1", add: true });
  await gm.run(act);
  expect([await a.standing("A1 copy"), await a.rows()]).toEqual(["tapped", ["A2", "G1", "B1", "G2"]]);
  await a.api("tapOut", "A2");
  expect(await a.api("tapOut", "A3")).toEqual({ ok: false, reason: "finalCharacter" });
  await gm.combat("delete");
  expect(await gm.statuses("A1 copy")).toEqual(["dying"]);
});

test("a token that is deleted and restored is as it was", async () => {
  const { gm, a } = await sitDown();
  await a.api("tapOut", "A1");
  for (const [name, standing] of [
    ["A1", "tapped"],
    ["B1", "active"],
  ]) {
    const data = await gm.run(async (name) => (await token(name).delete()).toObject(), name);
    await gm.run(
      async (data) => void (await canvas.scene.createEmbeddedDocuments("Token", [data], { keepId: true })),
      data,
    );
    expect(await a.standing(name)).toBe(standing);
  }
  expect(await a.rows()).toEqual(["A2", "G1", "B1", "G2"]);
});

test("the actor who rolled pays the point, though the token has been given another", async () => {
  const { gm } = await afterARoll({ cast: castWith({}, { name: "Bear", player: "Player 1", hp: 20, late: true }) });
  await gm.run(async () => void (await token("A1").update({ actorId: actor("Bear").id })));
  expect(await gm.standing("A1")).toBe("active");
  await gm.combat("delete");
  const staminaOf = (name) => gm.run((name) => game.actors.getName(name).system.abilities.sta.value, name);
  expect([await staminaOf("A1"), await staminaOf("Bear")]).toEqual([10, 11]);
});

describe("what the bench left on a token does not haunt a copy", () => {
  const disabledOn = (user, scene, name) =>
    user.run(
      ([scene, name]) => {
        const { actor } = (game.scenes.getName(scene) ?? canvas.scene).tokens.getName(name);
        return actor.effects.map(({ disabled }) => disabled);
      },
      [scene, name],
    );

  test("that is pasted", async () => {
    const { gm } = await sitDown();
    await gm.addEffect("G3", { name: "Poison" }, 3);
    await gm.run(paste, { name: "G3" });
    expect([await disabledOn(gm, "", "G3"), await disabledOn(gm, "", "G3 copy")]).toEqual([[true], [false]]);
    expect(await gm.standing("G3 copy")).toBe(null);
  });

  test("on a duplicated scene", async () => {
    const { gm } = await sitDown();
    await gm.addEffect("G3", { name: "Poison" }, 3);
    await gm.run(
      async () => void (await Scene.create({ ...canvas.scene.toObject(), _id: null, name: "Twin", active: false })),
    );
    expect([await disabledOn(gm, "", "G3"), await disabledOn(gm, "Twin", "G3")]).toEqual([[true], [false]]);
    expect(await gm.run(() => game.scenes.getName("Twin").tokens.map(tact.standing))).toEqual(Array(8).fill(null));
  });

  test("of the actor", async () => {
    const { gm } = await sitDown();
    await gm.addEffect("A2", { name: "Poison" }, 3);
    await gm.run(async () => void (await Actor.create({ ...actor("A2").toObject(), _id: null, name: "Twin" })));
    expect(await gm.run(() => game.actors.getName("Twin").effects.map(({ disabled }) => disabled))).toEqual([false]);
  });
});

describe("a row that is added for a character's new token is no extra turn", () => {
  const addRow = async () => {
    const { id: tokenId, actorId, parent } = game.scenes.getName("Cellar").tokens.getName("A1");
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);
  };

  test("when the actor is placed on another scene and added there", async () => {
    const { gm } = await sitDown();
    await gm.run(digCellar);
    await gm.run(async () => {
      await game.scenes.getName("Cellar").createEmbeddedDocuments("Token", [token("A1").toObject()]);
    });
    await gm.run(addRow);
    await gm.combat("nextTurn");
    expect([(await inCellar(gm, "A1")).standing, await gm.rows()]).toEqual(["active", ["A1", "G1", "B1", "G2"]]);
  });

  test("when the row arrives after the referee has followed the move", async () => {
    const { world, join, gm } = await sitDown({ latency: 100, virtualClock: true });
    const assistant = await join("Assistant GM");
    await gm.run(digCellar);
    const isLate = ({ userId, action, type }) =>
      userId === assistant.userId && action === "create" && type === "Combatant";
    world.intercept((message) => (isLate(message) ? world.wait(3000) : undefined));
    await gm.run(async () => {
      await game.scenes.getName("Cellar").createEmbeddedDocuments("Token", [token("A1").toObject()]);
    });
    const added = assistant.start(addRow);
    await gm.start(async () => void (await token("A1").delete()));
    await added;
    await gm.combat("nextTurn");
    expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2"]);
  });

  test("but a row that is added for that token afterwards is one", async () => {
    const { gm } = await sitDown();
    await gm.run(digCellar);
    await gm.run(MOVES["a region's teleport"], "A1");
    await gm.run(addRow);
    await gm.combat("nextTurn");
    expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2", "A1"]);
  });
});

test("an unlinked foe who is replaced on the same scene, as at the end of a polymorph, has the new token's HP", async () => {
  const { gm } = await sitDown();
  await gm.damage("G1", 3);
  await gm.run(async () => {
    const old = token("G1");
    const data = foundry.utils.mergeObject(old.toObject(), { "delta.system.attributes.hp.value": 4 });
    const [made] = await old.parent.createEmbeddedDocuments("Token", [data]);
    await old.delete({ replacements: { [old.id]: made.uuid } });
  });
  expect([await gm.hp("G1"), await gm.standing("G1")]).toEqual([4, "active"]);
});
