import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { seeded } from "../../dev/stand-in/chance.js";
import { compile } from "../../dev/stand-in/server/module-loader.js";
import { reopen } from "../support/table.js";
import { snapshotFor } from "./cast.js";
import { installActs } from "./acts.js";
import { installObserver } from "./observe.js";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

const LONGEST_REST_MS = 300_000;

let compiled;

/** A chunk that is compiled on first use takes real time, which would make a fight depend on those before it. */
function compileChunks() {
  const chunks = readdirSync(DIST).filter((file) => file.endsWith(".js"));
  return (compiled ??= Promise.all(chunks.map((file) => compile(DIST + file, `/modules/tact/dist/${file}`))));
}

/** Ids and dice, on the server and in every client, come from `Math.random`. This gives a function that restores it. */
function seedRandom(seed) {
  const { random } = Math;
  Math.random = seeded(seed);
  return () => void (Math.random = random);
}

/** A world on a slow network and a virtual clock, whose clients come and go. `plant` runs in each of them. */
export async function openRoom(setup, { seed, latency, plant }) {
  await compileChunks();
  const snapshot = await snapshotFor(setup, (build) => {
    const restore = seedRandom(0);
    return build().finally(restore);
  });
  const restoreRandom = seedRandom(seed + 1e9);
  const world = await reopen(snapshot, { version: setup.version, latency: { ...latency, seed }, virtualClock: true });
  const everJoined = [];
  const left = new Set();

  const room = {
    world,
    clients: () => everJoined.filter((client) => client.isConnected() && !left.has(client)),
    tabsOf: (name) => room.clients().filter((client) => client.name === name),
    gms: () => [...room.tabsOf("GM"), ...room.tabsOf("Assistant GM")],
    errors: () => everJoined.flatMap(({ errors, name }) => errors.splice(0).map((error) => `${name}: ${error}`)),

    async join(name) {
      const client = await world.join(name);
      await Promise.all([installObserver, installActs, plant ?? []].flat().map((install) => client.run(install)));
      everJoined.push(client);
      return client;
    },

    async leave(client) {
      left.add(client);
      await client?.leave();
    },

    /** Lets time pass until `isDone`, and nothing has been sent for `silence` ms. Gives false if that never happens. */
    async rest(silence, isDone) {
      const start = world.now();
      while (world.now() < start + LONGEST_REST_MS) {
        const left = Math.max(start, world.log.at(-1)?.at ?? 0) + silence - world.now();
        if (left <= 0 && isDone()) return true;
        await world.wait(Math.max(left, 500));
      }
      return false;
    },

    close: () => world.close().finally(restoreRandom),
  };
  return room;
}
