import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createWorld } from "../../dev/stand-in/index.js";

// A title's brackets name its public source: [#n] is an issue of foundryvtt/foundryvtt, [API x] a page of
// foundryvtt.com/api, and any other an open-source package. [guess] has no source, nor has a switch's default.

export const VERSIONS = [13, 14];

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const PACKAGES = { system: fixture("system"), modules: [fixture("module")] };

/** A world with the GM and Player 1 in it. Their `run` waits for the world to settle, and neither may log an error. */
export async function open(version, options = {}) {
  const world = await createWorld({ version, ...PACKAGES, ...options });
  const clients = [];
  onTestFinished(async () => {
    await world.close();
    expect(clients.flatMap(({ errors }) => errors)).toEqual([]);
  });
  async function join(name) {
    const client = await world.join(name);
    clients.push(client);
    await world.settled();
    const run = (...args) => client.run(...args).finally(() => world.settled());
    return { ...client, run, seen: () => run(() => globalThis.probe.seen.splice(0)) };
  }
  return { world, join, gm: await join("GM"), player: await join("Player 1") };
}
