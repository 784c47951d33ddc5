/* global tact */
import { expect, test } from "vitest";
import { sheetsInWindow } from "../forecast/support.js";
import { sitDownToTactics } from "./support.js";

test.each([false, true])("the forecast plays Tactics' powers, Health and rounds (TACT: %s)", async (withTact) => {
  const { gm, a, go, strike } = await sitDownToTactics({ withTact });
  const forecast = () => gm.run(() => tact.forecast(game.combat, { fights: 400 }));
  expect(await gm.run(sheetsInWindow)).toEqual([
    "Ada | 15 | 10 | – | Guardian's Strike, Shield Bash, Deathblow, Cleave",
    "Bea | 12 | 10 | – | Disrupting Jolt",
    "Boss | 16 | 10 | – | Onslaught",
    "R1, R2 | 4 | 10 | – | Jab",
  ]);
  const before = await forecast();
  expect([before.notes, before.cutOff, before.leftOut[0]]).toEqual([[], 0, expect.stringContaining("Reactions")]);

  await go(a, "Ada");
  await strike(a, "Ada", "deathblow", ["Boss"], 6, 6, 6);
  expect((await forecast()).meanTurns).toBeLessThan(before.meanTurns);
});
