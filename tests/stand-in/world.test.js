/* global probe */
import { get } from "node:http";
import { expect, test } from "vitest";
import { createWorld } from "../../dev/stand-in/index.js";
import { open, PACKAGES } from "./support.js";

test("a wrong version, system, switch or user is refused by name", async () => {
  await expect(createWorld({ ...PACKAGES, version: 12 })).rejects.toThrow('not "12"');
  await expect(createWorld({ system: "nowhere" })).rejects.toThrow("holds no system.json");
  await expect(createWorld({ ...PACKAGES, switches: { magic: true } })).rejects.toThrow('Unknown switch "magic"');
  await expect((await open(14)).world.join("Nobody")).rejects.toThrow('no user "Nobody"');
});

test("settled waits for chains of messages and short timers that nobody awaits", async () => {
  const { world, gm, player } = await open(14);
  await gm.run(() => game.socket.on("module.probe", () => setTimeout(() => probe.hero(), 20)));
  await player.run(() => void setTimeout(() => game.socket.emit("module.probe", {}), 20));
  expect(world.log.map(({ kind, userId }) => [kind, userId])).toEqual([
    ["socket", player.userId],
    ["write", gm.userId],
  ]);
});

test("a client's errors are collected, whether from a hook, a timer or a stray promise", async () => {
  const { gm } = await open(14);
  await gm.run(() => {
    Hooks.on("test", () => JSON.parse("hook"));
    Hooks.callAll("test");
    setTimeout(() => JSON.parse("timer"));
    Promise.reject(new Error("stray"));
  });
  expect(gm.errors.splice(0)).toHaveLength(3);
});

test.each([
  ["drop", 0, true],
  ["fail", 0, true],
  ["repeat", 2, true],
  ["disconnect", 0, false],
  ["disconnect-after", 1, false],
])("an interceptor's verdict %s leaves %i actors", async (verdict, actors, online) => {
  const { world, gm, player } = await open(14);
  world.intercept(() => verdict);
  await gm.run(() => void probe.hero().catch(() => {}));
  expect(await player.run(() => [game.actors.size, !!game.users.activeGM])).toEqual([actors, online]);
});

test("an interceptor holds a message for as long as it likes", async () => {
  const { world, gm } = await open(14);
  let release;
  world.intercept(() => new Promise((resolve) => (release = resolve)));
  await gm.run(() => void probe.hero());
  expect(world.snapshot().Actor).toHaveLength(0);
  release();
  await world.settled();
  expect(await gm.run(() => game.actors.size)).toBe(1);
});

test("a client that stops its own clock stops nobody else's", async () => {
  const { gm, player } = await open(14);
  await gm.run(() => void (performance.now = () => -1));
  expect(await player.run(() => performance.now())).toBeGreaterThan(0);
  expect(performance.now()).toBeGreaterThan(0);
});

test("a snapshot starts another world where this one stands", async () => {
  const { world, gm } = await open(14);
  await gm.run(async () => (await (await probe.fight()).startCombat()).nextTurn());
  const { player } = await open(14, { snapshot: world.snapshot() });
  expect(await player.run(() => game.combat.combatant.name)).toBe("Bob");
});

test("the server gives out package files, but no dotfile, nothing outside them, and nothing to other sites", async () => {
  const { port } = new URL(await (await open(14)).world.listen(0));
  const status = (path, headers) =>
    new Promise((resolve) =>
      get({ host: "127.0.0.1", port, path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect([await status("/"), await status("/modules/probe/en.json")]).toEqual([200, 200]);
  for (const path of ["/stand-in/../../package.json", "/stand-in/%2e%2e/%2e%2e/.npmrc", "/stand-in/client"]) {
    expect(await status(path), path).toBe(404);
  }
  expect([await status("/%"), await status("/", { origin: "http://elsewhere.invalid" })]).toEqual([400, 403]);
});
