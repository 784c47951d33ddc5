import { expect, test } from "vitest";
import { playBothWays } from "./same-dice";

const FIGHTS = Number(process.env.FIGHTS ?? 80);

test(
  `the simulator and the rules play alike on the same dice, in the first ${FIGHTS} seeded fights`,
  { timeout: 500 * FIGHTS },
  () => {
    // In 265, a companion at 0 HP leaves with its partner.
    for (const seed of new Set([265, ...Array(FIGHTS).keys()])) {
      const { simulated, played } = playBothWays(seed);
      expect(simulated).toEqual(played);
    }
  },
);
