import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { seeded } from "../../dev/stand-in/chance.js";
import { compile } from "../../dev/stand-in/server/module-loader.js";
import { reopen } from "../support/table.js";
import { snapshotFor } from "./cast.js";
import { installActs } from "./acts.js";
import { installObserver } from "./observe.js";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

/** Longer than any of the module's timeouts. */
const SILENCE_MS = 25_000;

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

    /** Lets time pass until nothing has been sent for a while. Gives false if that never happens. */
    async rest() {
      for (let waits = 0; waits < 10; waits += 1) {
        const sent = world.log.length;
        await world.wait(SILENCE_MS);
        if (world.log.length === sent) return true;
      }
      return false;
    },

    close: () => world.close().finally(restoreRandom),
  };
  return room;
}
