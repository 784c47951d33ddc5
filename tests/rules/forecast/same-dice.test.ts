import { expect, test } from "vitest";
import { playBothWays } from "./same-dice";

const FIGHTS = Number(process.env.FIGHTS ?? 80);

test(`the simulator and the rules play ${FIGHTS} fights alike on the same dice`, { timeout: 500 * FIGHTS }, () => {
  for (let seed = 0; seed < FIGHTS; seed += 1) {
    const { simulated, played } = playBothWays(seed);
    expect(simulated).toEqual(played);
  }
});
