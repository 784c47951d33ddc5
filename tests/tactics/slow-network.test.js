/* global token, tact */
import { expect, test } from "vitest";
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
