import { expect, test } from "vitest";
import { simulate } from "./fight.js";

// SIZE is "short" or "whole". SEED=n replays one fight. FIGHTS=n plays that many, from SEED or from 0.
const { SIZE, SEED, FIGHTS } = process.env;
const SAMPLE = { short: 9, whole: 1 };

if (SIZE && !(SIZE in SAMPLE)) throw new Error(`SIZE must be "short" or "whole", not "${SIZE}".`);

for (const size of (SIZE ?? SEED ?? FIGHTS) ? [SIZE ?? "short"] : Object.keys(SAMPLE)) {
  const [first, fights] = [Number(SEED ?? 0), Number(FIGHTS ?? (SEED ? 1 : SAMPLE[size]))];

  test(`${fights} ${size} fights lose no character and no hit`, { timeout: 300_000 * fights }, async () => {
    const [tally, failures] = [{}, []];
    for (let seed = first; seed < first + fights; seed += 1) {
      await simulate(seed, { size, tally }).catch(({ message }) => {
        failures.push(seed);
        console.error(message);
      });
    }
    if (FIGHTS) console.info({ fights, failed: failures.length, ...Object.fromEntries(Object.entries(tally).sort()) });
    expect(failures, "The seeds that failed").toEqual([]);
  });
}
