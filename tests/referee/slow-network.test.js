/* global token, actor, tact */
import { describe, expect, test } from "vitest";
import { CAST, castWith, sitDown } from "../support/table.js";

const slowTable = (latency, options) => sitDown({ latency, virtualClock: true, ...options });

/** Starts something on a client after a delay, and does not wait for the network to fall quiet. */
const after = (world, ms, act) => world.wait(ms).then(act);

const damage = ({ start }, name, amount) =>
  start(async ([name, amount]) => void (await actor(name).applyDamage(amount, 1)), [name, amount]);

const STURDY = castWith({ A1: { hp: 40 } });

describe.each([25, { min: 0, max: 300, seed: 1 }])("at a latency of %j, every hit lands once", (latency) => {
  const hitsDuring = async ({ world, a }, change, offset) => {
    const hits = [1, 2, 4, 8].map((amount, index) => after(world, 120 * index, () => damage(a, "A1", amount)));
    await Promise.all([after(world, offset, change), ...hits]);
    await world.settled();
    return 40 - (await a.hp("A1"));
  };

  test.each([0, 60, 150, 300])("when the GM opens a second tab %i ms in", async (offset) => {
    const table = await slowTable(latency, { cast: STURDY });
    expect(await hitsDuring(table, () => table.join("GM"), offset)).toBe(15);
  });

  test.each([0, 60, 150, 300])("when the GM joins %i ms in, while the assistant referees", async (offset) => {
    const table = await slowTable(latency, { cast: STURDY });
    await table.join("Assistant GM");
    await table.gm.leave();
    expect(await hitsDuring(table, () => table.join("GM"), offset)).toBe(15);
  });
});

test("a GM's second tab takes over on a server that acknowledges no socket message", async () => {
  const { world, join, gm, a } = await slowTable(100, { switches: { socketAcknowledges: false } });
  await join("GM");
  await gm.leave();
  await Promise.all([damage(a, "A1", 1), world.wait(3000)]);
  expect(await a.hp("A1")).toBe(3);
});

test.each([0, 100, 225, 300, 450, 600])(
  "ending a turn %i ms after an earlier row's death skips nobody",
  async (offset) => {
    const cast = castWith({ G1: { initiative: 30 }, G2: { initiative: 15 } }).filter(({ name }) => name !== "G3");
    const { world, gm, a } = await slowTable(100, { cast });
    await gm.combat("nextTurn");
    const endTurn = () => a.start(async () => void (await game.combat.nextTurn()));
    await Promise.all([damage(gm, "G1", 9), after(world, offset, endTurn)]);
    await world.settled();
    expect([await a.rows(), await a.turn()]).toEqual([["A1", "G2", "B1"], "1:G2"]);
  },
);

test("a player and the GM who both end the same turn end one turn, and nobody ends another's", async () => {
  const { world, gm, a, b } = await slowTable(100);
  await Promise.all([a, gm].map((user) => user.start(async () => void (await game.combat.nextTurn()))));
  await world.settled();
  expect(await a.turn()).toBe("1:G1");
  const row = await b.run(() => game.combat.combatant.id);
  expect(await b.send({ move: "nextTurn", round: 1, row }, "turn")).toEqual({ ok: false, reason: "gmOnly" });
});

const damageCards = (user) => user.run(() => game.messages.filter(({ flags }) => flags.dcc?.isApplyDamage).length);

test.each([0, 100, 200, 300, 400, 500, 600])(
  "a hit %i ms after End Combat lands once, and stops at 0",
  async (offset) => {
    const { world, gm, a, b } = await slowTable(100);
    const hits = [after(world, offset, () => damage(a, "A1", 2))];
    if (offset < 600) hits.push(after(world, offset, () => damage(b, "B1", 9)));
    await Promise.all([gm.start(async () => void (await game.combat.delete())), ...hits]);
    await world.settled();
    expect([await a.hp("A1"), await a.hp("B1"), await a.statuses("B1")]).toEqual([2, offset < 600 ? 0 : 4, []]);
    expect(await damageCards(a)).toBe(hits.length);
  },
);

/** Six players with two characters each, against a horde. Every one of them can be hit at once. */
function crowd(size) {
  const party = Array.from({ length: 12 }, (_, n) => ({ name: `P${n}`, player: `Player ${1 + (n % 6)}`, items: [] }));
  return [...party, ...Array.from({ length: size - 12 }, (_, n) => ({ name: `F${n}`, copyOf: "Goblin", items: [] }))];
}

async function hitEveryone(names) {
  await Promise.all(names.map((name) => actor(name).applyDamage(9, 1)));
}

test.each(["rows", "tokens"])("damage to all of 33 fighters' %s settles within 8 round trips", async (which) => {
  const cast = crowd(33);
  const { world, gm } = await slowTable(100, { cast });
  const rows = await gm.rows();
  const start = world.now();
  await gm.run(hitEveryone, which === "rows" ? rows : cast.map(({ name }) => name));
  const lastWrite = world.log.findLast(({ kind }) => kind === "write");
  expect((lastWrite.at + 100 - start) / 200).toBeLessThanOrEqual(8);
  const hps = await gm.run((rows) => rows.map((name) => actor(name).system.attributes.hp.value), rows);
  expect(hps).toEqual(rows.map((name) => (name.startsWith("P") ? 0 : -5)));
  expect([rows.length, await damageCards(gm)]).toEqual([12, 12]);
});

test.each([50, 150, 250, 450, 650])(
  "a GM who reloads %i ms into an area's damage leaves a card for each hit",
  async (ms) => {
    const { world, join, gm, a } = await slowTable(100, { cast: crowd(24) });
    const rows = await gm.rows();
    void gm.start(hitEveryone, rows).catch(() => undefined);
    await after(world, ms, () => gm.leave());
    const back = await join("GM");
    const wounded = await back.run((rows) => rows.filter((name) => actor(name).system.attributes.hp.value <= 0), rows);
    expect(wounded).toEqual(rows);
    expect(await damageCards(a)).toBe(ms < 200 ? 0 : 12);
  },
);

test.each([-300, -150, -50, 0, 50, 150, 300])(
  "healing %i ms from another client's hit loses neither",
  async (offset) => {
    const { world, gm, a } = await slowTable(100, { cast: castWith({ A1: { hp: 10, maxHp: 20 } }) });
    await Promise.all([
      after(world, 300, () => damage(gm, "A1", 4)),
      after(world, 300 + offset, () => damage(a, "A1", -3)),
    ]);
    await world.settled();
    expect(await a.hp("A1")).toBe(9);
  },
);

test("a sheet that is edited while a hit is being saved keeps both changes", async () => {
  const { world, gm, a } = await slowTable(100, { cast: castWith({ A1: { hp: 10, maxHp: 20 } }) });
  const edit = a.start(async () => void (await actor("A1").update({ "system.attributes.hp.value": 15 })));
  await Promise.all([edit, after(world, 50, () => damage(gm, "A1", 4))]);
  await world.settled();
  expect(await a.hp("A1")).toBe(11);
});

test("a request that waits in the queue for longer than its retries is still answered", async () => {
  const { world, gm, a } = await slowTable(100, { cast: CAST });
  const stop = world.intercept(({ kind }) => (kind === "write" ? (stop(), world.wait(30_000)) : undefined));
  const [, result] = await Promise.all([damage(gm, "B1", 1), a.start(() => tact.tapOut(token("A1")))]);
  expect(result).toEqual({ ok: true });
});

describe.each([
  ["a linked character", "A1"],
  ["an unlinked foe", "G1"],
])("an edit of %s's HP that the referee's write overwrites on the way still counts", (_, name) => {
  const cast = castWith({ [name]: { hp: 10, maxHp: 12 } });

  test.each([
    { change: 2, typed: 5, ends: 3 },
    { change: 2, typed: 12, ends: 10 },
    { change: -1, typed: 12, ends: 12 },
    { change: 2, typed: 0, ends: 0 },
  ])("with $change damage, and $typed typed over 10", async ({ change, typed, ends }) => {
    const { world, join, gm } = await sitDown({ cast, latency: 100, virtualClock: true });
    const assistant = await join("Assistant GM");
    const stop = world.intercept(({ userId, type }) => {
      if (userId !== gm.userId || !["Actor", "ActorDelta"].includes(type)) return undefined;
      stop();
      const edit = async ([name, typed]) => void (await actor(name).update({ "system.attributes.hp.value": typed }));
      return assistant.start(edit, [name, typed]);
    });
    await gm.damage(name, change);
    expect(await gm.hp(name)).toBe(ends);
  });
});
