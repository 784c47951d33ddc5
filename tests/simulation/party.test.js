import { expect, test } from "vitest";
import { simulateEvening } from "./party.js";

// EVENING=n replays one evening. EVENINGS=n plays that many, from EVENING or from 0.
const { EVENING, EVENINGS } = process.env;
const [first, evenings] = [Number(EVENING ?? 0), Number(EVENINGS ?? (EVENING ? 1 : 2))];

test(
  `${evenings} evenings on the party board lose and double no hit, coin, item or experience`,
  { timeout: 120_000 * evenings },
  async () => {
    const [tally, failures] = [{}, []];
    for (let seed = first; seed < first + evenings; seed += 1) {
      await simulateEvening(seed, { tally }).catch(({ message }) => {
        failures.push(seed);
        console.error(message);
      });
    }
    if (EVENINGS) console.info({ evenings, failed: failures.length, ...tally });
    expect(failures, "The seeds that failed").toEqual([]);
  },
);
