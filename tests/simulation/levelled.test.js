import { expect, test } from "vitest";
import { simulateLevelled } from "./levelled.js";

// LEVELLED_SEED=n replays one fight. LEVELLED_FIGHTS=n plays that many, from that seed or from 0.
const { LEVELLED_SEED, LEVELLED_FIGHTS } = process.env;
const [first, fights] = [Number(LEVELLED_SEED ?? 0), Number(LEVELLED_FIGHTS ?? (LEVELLED_SEED ? 1 : 2))];

test(`${fights} levelled fights lose no Luck and no question`, { timeout: 120_000 * fights }, async () => {
  const [tally, failures] = [{}, []];
  for (let seed = first; seed < first + fights; seed += 1) {
    await simulateLevelled(seed, tally).catch(({ message }) => failures.push(message));
  }
  if (LEVELLED_FIGHTS) console.info({ fights, failed: failures.length, ...tally });
  expect(failures).toEqual([]);
  if (!LEVELLED_SEED) expect(tally["burns of Luck"]).toBeGreaterThan(0);
});
