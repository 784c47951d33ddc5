/* global actor, token, tact */
import { describe, expect, test } from "vitest";
import { digCellar, teleport } from "../support/in-client.js";
import { castWith, sitDown } from "../support/table.js";

const slowTable = (options) => sitDown({ latency: 100, virtualClock: true, ...options });

const hpOf = (user, name) => user.run((name) => game.actors.getName(name).system.attributes.hp.value, name);

test("a hit lands on a character whose token is being cut and pasted", async () => {
  const { world, gm } = await slowTable();
  const move = gm.start(async () => {
    const data = (await token("A1").delete()).toObject();
    await canvas.scene.createEmbeddedDocuments("Token", [data]);
  });
  await world.wait(50);
  await Promise.all([gm.damage("A1", 3), move]);
  expect(await hpOf(gm, "A1")).toBe(1);
});

async function addRow(name) {
  const { id: tokenId, actorId } = token(name);
  await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
}

test("a latecomer who fills an empty slot has one row", async () => {
  const { gm } = await sitDown({ cast: castWith({ G3: { late: true } }) });
  await gm.damage("G2", 9);
  await gm.run(addRow, "G3");
  await gm.combat("nextTurn");
  expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G3"]);
});

test("the benches stay out of the tracker when the server fails End Combat", async () => {
  const { world, gm } = await sitDown();
  world.intercept(({ action, type }) => (action === "delete" && type === "Combat" ? "fail" : undefined));
  await expect(gm.combat("delete")).rejects.toThrow("The server failed");
  expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2"]);
});

test("a hit that is saved just before End Combat lands, though its referee drops", async () => {
  const { world, join, gm, a } = await slowTable();
  const assistant = await join("Assistant GM");
  let hit;
  world.intercept(({ action, type, userId }) => {
    if (type !== "Combat") return undefined;
    if (action !== "delete") return hit && userId === gm.userId ? "disconnect-after" : undefined;
    hit = a.damage("A1", 3);
    return world.wait(450);
  });
  await assistant.combat("delete");
  await hit;
  await world.wait(30_000);
  expect(await a.hp("A1")).toBe(1);
});

test("a hit that arrives during End Combat lands, though the only GM drops as the encounter is deleted", async () => {
  const { world, join, gm, a } = await slowTable();
  let hit;
  world.intercept(({ action, type }) => {
    if (type !== "Combat" || action !== "delete") return undefined;
    hit = a.start(async () => void (await token("A1").actor.applyDamage(3, 1)));
    return world.wait(350).then(() => "disconnect-after");
  });
  await expect(gm.start(async () => void (await game.combat.delete()))).rejects.toThrow("has left the world");
  await hit;
  await join("GM");
  expect(await a.hp("A1")).toBe(1);
});

test("the benches stay out of the tracker when an assistant drops while ending the fight", async () => {
  const { world, join, gm } = await sitDown();
  const assistant = await join("Assistant GM");
  world.intercept(({ action, type }) => (action === "delete" && type === "Combat" ? "disconnect" : undefined));
  await expect(assistant.combat("delete")).rejects.toThrow("has left the world");
  expect(await gm.rows()).toEqual(["A1", "G1", "B1", "G2"]);
});

async function copyTo({ name, scene, cut }) {
  const data = (cut ? await token(name).delete() : token(name)).toObject();
  await (await Scene.create({ name: scene })).createEmbeddedDocuments("Token", [data]);
}

test("a character who was moved to another scene while no referee looked is found there, not on an older map", async () => {
  const { world, join, gm } = await sitDown({ begin: false, virtualClock: true });
  await gm.run(copyTo, { name: "A1", scene: "Village" });
  await gm.combat("startCombat");
  const stop = world.intercept(({ action, type }) =>
    action === "create" && type === "Token" ? "disconnect-after" : undefined,
  );
  await expect(gm.run(copyTo, { name: "A1", scene: "Cellar", cut: true })).rejects.toThrow("has left the world");
  stop();
  const back = await join("GM");
  await world.wait(1000);
  const standingOn = (scene) => tact.standing(game.scenes.getName(scene).tokens.getName("A1"));
  expect([await back.run(standingOn, "Cellar"), await back.run(standingOn, "Village")]).toEqual(["active", null]);
});

test("a hit that was recorded with no GM online follows its character to a new token", async () => {
  const { world, gm, a } = await sitDown({ virtualClock: true });
  await gm.damage("A1", 9);
  await a.api("stand", "A1");
  await gm.leave();
  await a.damage("A1", 1);
  const data = world.snapshot();
  data.Scene[0].tokens.find(({ name }) => name === "A1")._id = "movedToken000000";
  const later = await sitDown({ snapshot: data, virtualClock: true });
  await later.world.wait(1000);
  // The GM is back before the player, so the roll is made for them.
  expect((await later.gm.cards()).flatMap(({ rolls }) => rolls)).toHaveLength(1);
});

/** Holds the GM's next save until they have left, and the assistant has become the referee for something else. */
async function saveAfterLeaving({ world, join, gm }, isSave, act) {
  const assistant = await join("Assistant GM");
  const stop = world.intercept((message) => {
    if (message.userId !== gm.userId || !isSave(message)) return undefined;
    stop();
    void gm.leave();
    void world.wait(500).then(() => assistant.start(() => tact.setAvailability(actor("B2"), "ready")));
    return world.wait(5000).then(() => undefined);
  });
  await expect(gm.start(act)).rejects.toThrow("has left the world");
  await world.wait(30_000);
}

test("Luck that is burned after the fight is paid, though its save lands after the referee has gone", async () => {
  const abilities = { sta: { value: 11, max: 11 }, lck: { value: 9, max: 9 } };
  const system = { attributes: { hp: { value: 4, max: 4 } }, abilities };
  const table = await slowTable({ cast: castWith({ A1: { system } }), settings: { "tact.luck": true } });
  const { gm, a } = table;
  await gm.damage("A1", 4);
  await a.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(14);
  await a.api("rollDeathsDoor", "A1");
  await gm.combat("delete");
  await saveAfterLeaving(
    table,
    ({ type }) => type === "Setting",
    () => tact.burnLuck(token("A1")),
  );
  expect(await a.read("A1", "system.abilities.lck.value")).toBe(6);
});

test("the benches leave the tracker, though Begin's save lands after the referee has gone", async () => {
  const table = await slowTable({ begin: false });
  await saveAfterLeaving(
    table,
    ({ type, entries }) => type === "Combat" && JSON.stringify(entries).includes('"slots"'),
    async () => void (await game.combat.startCombat()),
  );
  expect(await table.a.rows()).toEqual(["A1", "G1", "B1", "G2"]);
});

test("Undo gives HP back to the actor that lost it, though the token is given another actor meanwhile", async () => {
  const { world, gm } = await slowTable();
  await gm.damage("A1", 3);
  await gm.run(async () => void (await Actor.create({ ...actor("A2").toObject(), _id: null, name: "Bear" })));
  const undo = gm.start(() => tact.undo());
  await gm.start(async () => void (await token("A1").update({ actorId: game.actors.getName("Bear").id })));
  await undo;
  await world.wait(5000);
  expect([await hpOf(gm, "A1"), await hpOf(gm, "Bear")]).toEqual([4, 4]);
});

describe("a hit whose save fails as the fight ends, and so waits on the actor", () => {
  /** Holds the player's record of the hit, or else the deletion, until the other has gone through. */
  async function hitAsItEnds({ world, gm, a }, last) {
    let ending;
    world.intercept(({ type, action, userId, entries }) => {
      if (type === "Combat" && action === "update" && JSON.stringify(entries).includes('"hit"')) return "fail";
      if (type === "Actor" && userId === a.userId && !ending) {
        ending = gm.start(async () => void (await game.combat.delete()));
        return world.wait(last === "after" ? 8000 : 300);
      }
      return undefined;
    });
    await a.damage("A1", 3);
    await ending;
    await world.wait(30_000);
  }

  test.each(["before", "after"])("lands once, if it is recorded %s the ending", async (when) => {
    const table = await slowTable();
    await hitAsItEnds(table, when);
    expect([await table.a.hp("A1"), await table.a.read("A1", "flags.tact.lateHits")]).toEqual([1, {}]);
  });

  test("stops at 0 HP, and kills nobody", async () => {
    const table = await slowTable({ cast: castWith({ A1: { hp: 2 } }) });
    await hitAsItEnds(table, "after");
    expect([await table.a.hp("A1"), await table.a.statuses("A1")]).toEqual([0, []]);
  });

  test("is reported to the GM if it would have been a roll", async () => {
    const table = await slowTable();
    await table.gm.damage("A1", 4);
    await table.a.api("stand", "A1");
    await hitAsItEnds(table, "after");
    expect(table.gm.notices()).toContain("The fight ended with hits still waiting on A1. Hits not applied: 1.");
  });
});

test("a hit that was played, and still waits on the actor when the fight ends, is not applied again", async () => {
  const { world, gm, a } = await slowTable();
  await a.damage("A1", 1);
  const { id: combat, handled } = await gm.run(() => ({
    id: game.combat.id,
    handled: game.combat.flags.tact.fight.handled,
  }));
  await gm.combat("delete");
  const hit = { format: 1, at: 0, character: await a.run(() => token("A1").uuid), combat, amount: 1 };
  await a.update("A1", { [`flags.tact.lateHits.${handled.at(-1)}`]: hit });
  await world.wait(5000);
  expect([await a.hp("A1"), await a.read("A1", "flags.tact.lateHits")]).toEqual([3, {}]);
});

test.each([0, 100, 200, 300])("a hit on an unlinked foe lands once, if it is teleported %i ms later", async (delay) => {
  const { world, join, gm } = await slowTable();
  const assistant = await join("Assistant GM");
  await gm.run(digCellar);
  const hit = gm.start(() => tact.hit(token("G1"), 3));
  await world.wait(delay);
  await assistant.start(teleport, "G1");
  await hit;
  await world.wait(5000);
  expect(await gm.run(() => game.scenes.getName("Cellar").tokens.getName("G1").actor.system.attributes.hp.value)).toBe(
    1,
  );
});

test("a refusal is a whole sentence, though its character's token has gone meanwhile", async () => {
  const { world, gm, a } = await slowTable();
  const stop = world.intercept(({ data }) => {
    if (data?.kind !== "reply") return undefined;
    stop();
    return gm.start(async () => void (await token("A2").delete()));
  });
  await a.api("tapOut", "A2");
  expect(a.notifications.at(-1).message).toBe("Someone is not Active.");
});
