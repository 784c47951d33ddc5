/* global token, tact */
import { expect, test } from "vitest";
import { digCellar, teleport } from "../support/in-client.js";
import { sitDownToTactics } from "./support.js";

const slowTable = (options) => sitDownToTactics({ latency: 100, virtualClock: true, ...options });

/** Plays a command without waiting for the network to fall quiet. */
const start = (user, command) =>
  user.start(async ({ character, targets, ...rest }) => {
    const named = { character: token(character).uuid, targets: targets?.map((name) => token(name).uuid) };
    return (await tact.tactics.load()).play(JSON.parse(JSON.stringify({ ...rest, ...named })));
  }, command);

async function twice(world, user, command) {
  const results = await Promise.all([0, 120].map((ms) => world.wait(ms).then(() => start(user, command))));
  await world.settled();
  return results;
}

const BASH = { type: "usePower", character: "Ada", power: "shield-bash", targets: ["Boss"] };
const ONCE = [{ ok: true }, { ok: false, reason: "repeated" }];

test.each(["a", "gm"])("a power that %s sends twice, 120 ms apart, rolls once", async (who) => {
  const table = await slowTable();
  await table.go(table.a, "Ada");
  expect(await twice(table.world, table[who], BASH)).toEqual(ONCE);
  expect([(await table.a.cards()).length, (await table.a.look("Ada")).actionsLeft]).toEqual([1, 1]);
});

test("Harm that is sent twice counts once, in a fight and after it", async () => {
  const { world, gm, a } = await slowTable();
  const harm = { type: "harm", character: "Ada", amount: 2 };
  expect(await twice(world, a, harm)).toEqual(ONCE);
  await gm.combat("delete");
  expect(await twice(world, a, harm)).toEqual(ONCE);
  expect(await a.health("Ada")).toBe(11);
});

test("a macro that awaits one use of a power can make a second", async () => {
  const { a, go } = await slowTable();
  await go(a, "Ada");
  const results = await a.run(async () => {
    const { play } = await tact.tactics.load();
    const use = { type: "usePower", character: token("Ada").uuid, power: "shield-bash", targets: [token("Boss").uuid] };
    return [await play(use), await play(use)];
  });
  expect([results, (await a.cards()).length]).toEqual([[{ ok: true }, { ok: true }], 2]);
});

/** Six players' characters, and as many Raiders. With TACT, twelve of those are Active. */
const horde = (size) => [
  ...Array.from({ length: 6 }, (_, n) => ({ name: `P${n}`, sample: "Warrior", player: `Player ${n + 1}` })),
  ...Array.from({ length: size }, (_, n) => ({ name: `F${n}`, sample: "Raider" })),
];

async function roundTripsOf(world, act) {
  const began = world.now();
  await act();
  return (world.log.findLast(({ kind }) => kind === "write").at + 100 - began) / 200;
}

const foesIn = async (user) => (await user.rows()).filter((name) => name.startsWith("F"));

test.each([
  [false, 1],
  [true, 1],
  [true, 99],
])("with TACT %s, %i Harm to each of a horde settles within 8 round trips", async (withTact, amount) => {
  const { world, gm } = await slowTable({ cast: horde(27), withTact });
  const foes = await foesIn(gm);
  const harmAll = async ([names, amount]) => {
    const { play } = await tact.tactics.load();
    await Promise.all(names.map((name) => play({ type: "harm", character: token(name).uuid, amount })));
  };
  expect(await roundTripsOf(world, () => gm.run(harmAll, [foes, amount]))).toBeLessThanOrEqual(8);
  expect(foes).toHaveLength(withTact ? 12 : 27);
  for (const name of foes) expect(await gm.health(name)).toBe(Math.max(0, 4 - amount));
  await gm.api("undo");
  expect([await gm.health(foes.at(-2)), await gm.health(foes.at(-1))]).toEqual([Math.max(0, 4 - amount), 4]);
});

test("a Cleave through twelve foes settles within 8 round trips", async () => {
  const { world, gm } = await slowTable({ cast: horde(27), withTact: true, zones: ["Yard"] });
  const foes = await foesIn(gm);
  await gm.d6(2, 2, 2);
  await gm.play({ type: "usePower", character: "P0", power: "cleave", targets: foes });
  const roll = await gm.waitingRoll();
  expect(await roundTripsOf(world, () => gm.play({ type: "applyRoll", roll }))).toBeLessThanOrEqual(8);
  for (const name of foes) expect(await gm.health(name)).toBe(2);
});

test("Harm, and its Undo, go to the actor who was hit, though the token is given another actor meanwhile", async () => {
  const { world, gm } = await slowTable();
  await gm.run(async () => void (await Actor.create({ ...token("Ada").actor.toObject(), _id: null, name: "Bear" })));
  const lost = () =>
    gm.run(() => ["Ada", "Bear"].map((name) => game.actors.getName(name).flags.tact.tactics.sheet.health.lost));
  const harm = start(gm, { type: "harm", character: "Ada", amount: 2 });
  await gm.start(async () => void (await token("Ada").update({ actorId: game.actors.getName("Bear").id })));
  await harm;
  await world.settled();
  expect(await lost()).toEqual([2, 0]);
  await gm.api("undo");
  expect(await lost()).toEqual([0, 0]);
});

test.each([0, 100, 200])("Harm to an unlinked foe lands once, if it is teleported %i ms later", async (delay) => {
  const { world, join, gm } = await slowTable({ withTact: true });
  const assistant = await join("Assistant GM");
  await gm.run(digCellar);
  const harm = start(gm, { type: "harm", character: "R1", amount: 2 });
  await world.wait(delay);
  await assistant.start(teleport, "R1");
  await harm;
  await world.wait(5000);
  const lost = () => game.scenes.getName("Cellar").tokens.getName("R1").actor.flags.tact.tactics.sheet.health.lost;
  expect(await gm.run(lost)).toBe(2);
});

test("Harm that is sent again to a new referee, once the fight has ended, counts once", async () => {
  const { world, join, gm, a } = await slowTable();
  const assistant = await join("Assistant GM");
  const unhurt = await a.health("Ada");
  world.intercept(({ kind, data }) =>
    kind === "socket" && data.kind === "reply" && gm.isConnected() ? "disconnect" : undefined,
  );
  const harm = start(a, { type: "harm", character: "Ada", amount: 2 });
  await world.wait(2000);
  await assistant.start(async () => void (await game.combat.delete()));
  expect(await harm).toEqual({ ok: true });
  expect(await a.health("Ada")).toBe(unhurt - 2);
});
