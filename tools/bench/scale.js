/* global actor, token, tact */
import { median, openFunnel } from "./support.js";

const storedBytes = (world) => {
  const { Combat, Setting } = world.snapshot();
  const ours = [Combat.map(({ flags }) => flags.tact), Setting.filter(({ key }) => key.startsWith("tact."))];
  return Buffer.byteLength(JSON.stringify(ours));
};

async function timePerAction({ world, gm, player }) {
  const switchOut = (pair) => tact.switchOut(...pair.map(token));
  const pairs = [
    ["P2-1", "P2-2"],
    ["P2-2", "P2-1"],
  ];
  const times = [];
  for (let index = 0; index < 30; index += 1) {
    const start = performance.now();
    await player.run(async () => void (await actor("P1-1").applyDamage(1, 1)));
    await gm.run(switchOut, pairs[index % 2]);
    await world.settled();
    times.push((performance.now() - start) / 2);
  }
  return median(times);
}

/** A hit and a new round. Chat is cleared as it goes, since the log is Foundry's to keep. */
async function playRounds({ world, gm }, rounds) {
  for (let round = 0; round < rounds; round += 1) {
    await gm.run(async () => {
      await actor("P1-1").applyDamage(1, 1);
      await game.combat.nextRound();
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    });
    await world.settled();
  }
  world.log.length = 0;
  globalThis.gc();
  return { heap: process.memoryUsage().heapUsed, stored: storedBytes(world) };
}

export async function* measure() {
  const [small, large] = [await openFunnel(1), await openFunnel(10)];
  await timePerAction(small);
  const times = [await timePerAction(small), await timePerAction(large)];
  const bytes = [storedBytes(small.world), storedBytes(large.world)];
  await large.world.close();
  yield { what: "time per action at 330 tokens, as a multiple of 33", value: times[1] / times[0], most: 10 };
  yield { what: "stored bytes at 33 tokens, with a full undo history", value: bytes[0] };
  yield { what: "stored bytes at 330 tokens, as a multiple of 33", value: bytes[1] / bytes[0], most: 10 };

  const [early, late] = [await playRounds(small, 200), await playRounds(small, 800)];
  await small.world.close();
  yield {
    what: "stored bytes at round 1,000, as a multiple of round 200",
    value: late.stored / early.stored,
    most: 1.05,
  };
  yield { what: "heap at round 1,000, as a multiple of round 200", value: late.heap / early.heap, most: 1.05 };
}
