/* global clock */
import { fileURLToPath } from "node:url";
import { installShorthand, seatCast } from "../support/in-client.js";
import { reopen } from "../support/table.js";
import { seeded } from "../../dev/stand-in/chance.js";

const MODULES = ["clock", "../.."].map((relative) => fileURLToPath(new URL(relative, import.meta.url)));

const peasant = (name, seat, hp, initiative) => ({ name, player: `Player ${seat}`, hp, items: [], initiative });
const goblin = (name, initiative) => ({ name, copyOf: "Goblin", hp: 3, items: [], initiative });

/** Halves keep a rolled initiative from tying, which would be settled by random ids. */
const ENCOUNTERS = [
  [
    ...[
      peasant("A1", 1, 2, 18.5),
      peasant("A2", 1, 1),
      peasant("A3", 1, 3),
      peasant("B1", 2, 1, 9.5),
      peasant("B2", 2, 2),
    ],
    ...[goblin("G1", 13.5), goblin("G2", 4.5), goblin("G3")],
  ],
  [peasant("C1", 1, 1, 11.5), peasant("C2", 1, 2), goblin("H1", 7.5), goblin("H2")],
];

const snapshots = new Map();

async function snapshotFor(version, encounters) {
  const world = await reopen(undefined, { version, modules: [] });
  const gm = await world.join("GM");
  for (const [row, cast] of ENCOUNTERS.slice(0, encounters).entries()) {
    await gm.run(
      seatCast,
      cast.map((member) => ({ ...member, token: { y: 100 * row } })),
    );
  }
  await world.settled();
  return world.close().then(() => world.snapshot());
}

/** A world whose clients come and go, on a clock of its own. */
export async function openRoom({ version, encounters, seed }) {
  const key = `${version} ${encounters}`;
  if (!snapshots.has(key)) snapshots.set(key, await snapshotFor(version, encounters));
  const world = await reopen(snapshots.get(key), { version, modules: MODULES });
  const everJoined = [];
  let now = 0;

  const room = {
    world,
    clients: [],
    /** But for the failure that a fault itself causes, which the game system may not catch. */
    errors: () => everJoined.flatMap(({ errors }) => errors).filter((error) => !error.includes("The server failed")),
    tabsOf: (name) => room.clients.filter((client) => client.name === name),
    gms: () => [...room.tabsOf("GM"), ...room.tabsOf("Assistant GM")],

    async join(name) {
      const client = Object.assign(await world.join(name), { name });
      everJoined.push(client);
      room.clients.push(client);
      await client.run(installShorthand);
      await client.run(`() => void (CONFIG.Dice.randomUniform = (${seeded})(${seed * 100 + everJoined.length}))`);
      client.userId = await client.run(() => game.user.id);
      return client;
    },

    async leave(client) {
      room.clients = room.clients.filter((each) => each !== client);
      await client.leave();
    },

    /** Settles, forgets whoever was cut off, and gives the time of each remaining client's next timer. */
    async settle() {
      await world.settled();
      const times = await Promise.all(room.clients.map((client) => client.run(() => clock.next()).catch(() => null)));
      room.clients = room.clients.filter((_, index) => times[index] !== null);
      return Math.min(...times.filter((time) => time !== null));
    },

    /** Lets time pass until nobody is waiting for anything. */
    async rest() {
      for (let next = await room.settle(); next < Number.MAX_SAFE_INTEGER; next = await room.settle()) {
        now = Math.max(now, next);
        await Promise.allSettled(room.clients.map((client) => client.run((time) => clock.advanceTo(time), now)));
      }
    },
  };
  return room;
}
