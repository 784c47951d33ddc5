/* global token, actor, tact */
import { openFunnel } from "./support.js";

async function during(world, act) {
  const start = world.log.length;
  await act();
  await world.settled();
  return world.log.slice(start);
}

const writesIn = (log) => log.filter(({ kind }) => kind === "write").length;

/** Holds every message at the server, and lets them through a wave at a time, until `done`. */
async function roundTrips(world, act, done) {
  const held = [];
  const stop = world.intercept(() => new Promise((release) => held.push(release)));
  await act();
  let waves = 0;
  for (await world.settled(); !(await done()); waves += 1) {
    if (held.length === 0) throw new Error("Nothing more is on its way, and the change is not visible.");
    for (const release of held.splice(0)) release();
    await world.settled();
  }
  stop();
  for (const release of held) release();
  return waves;
}

export async function* measure() {
  const { world, clients, gm, player } = await openFunnel(1);
  const front = await gm.run(() => token("P1-1").x);
  const shows = (front) =>
    tact.standing(token("P1-1")) === "tapped" && token("P1-2").inCombat && token("P1-2").x === front;
  const visible = async () => (await Promise.all(clients.map((client) => client.run(shows, front)))).every(Boolean);
  let trips;
  const tap = await during(world, async () => {
    trips = await roundTrips(world, () => player.run(() => void tact.tapOut(token("P1-1"))), visible);
  });
  yield { what: "round trips until a Tap-Out shows in every client's tracker and map", value: trips, most: 2 };
  yield { what: "writes for that Tap-Out", value: writesIn(tap), most: 4 };

  const idle = await during(world, async () => {
    await gm.run(async () => void (await actor("P1-2").update({ name: "Renamed" })));
    await gm.leave();
    await world.join("GM");
  });
  yield { what: "writes of ours when nothing differs (a rename, the GM's reload)", value: writesIn(idle) - 1, most: 0 };
  await world.close();

  const peace = await openFunnel(1, { begin: false });
  const log = await during(peace.world, async () => {
    await peace.gm.run(async () => {
      await actor("P1-1").update({ "system.attributes.hp.value": -1 });
      await actor("P1-2").toggleStatusEffect("poison");
      await token("G1").update({ hidden: true });
    });
    await peace.gm.leave();
    await peace.world.join("GM");
  });
  yield {
    what: "writes and messages of ours outside a fight (damage, a status, hiding, the GM's reload)",
    value: log.length - 3,
    most: 0,
  };
  await peace.world.close();
}
