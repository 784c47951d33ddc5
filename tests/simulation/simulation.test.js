import { expect, test } from "vitest";
import { simulate } from "./fight.js";

// SEED=n replays one fight. FIGHTS=n plays that many, from SEED or from 0.
const first = Number(process.env.SEED ?? 0);
const fights = Number(process.env.FIGHTS ?? (process.env.SEED ? 1 : 60));

test(`${fights} seeded fights with faults lose no character`, { timeout: 120_000 + fights * 10_000 }, async () => {
  const [tally, failures] = [{}, []];
  for (let seed = first; seed < first + fights; seed += 1) {
    await simulate(seed, tally).catch(({ message }) => failures.push(`Seed ${seed}: ${message}`));
  }
  console.info({ fights, failed: failures.length, ...tally });
  expect(failures).toEqual([]);
});
