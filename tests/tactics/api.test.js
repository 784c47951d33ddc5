/* global token, tact */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { sitDownToTactics } from "./support.js";

test("odds name a bad option, and stop Escalation at 6", async () => {
  const { a } = await sitDown({ cast: [], begin: false });
  const odds = (options) => a.run((options) => tact.tactics.odds("deathblow", options), options);
  await expect(odds({ advantage: 0.5 })).rejects.toThrow("“options.advantage” cannot be 0.5.");
  await expect(odds({ escalation: -1 })).rejects.toThrow("“options.escalation” must be at least 0.");
  await expect(odds({ target: { resist: true } })).rejects.toThrow("“options.target.resist” is not a known field.");
  await expect(odds({ target: { staggered: "no" } })).rejects.toThrow("“options.target.staggered”");
  await expect(odds("staggered")).rejects.toThrow("“options” cannot be");
  expect((await odds({ target: null })).meanHarm).toBeCloseTo(4.815, 3);
  expect(await odds({ escalation: 9 })).toEqual(await odds({ escalation: 6 }));
});

test("with Tactics on, odds need no await", async () => {
  const { a } = await sitDownToTactics();
  expect(await a.run(() => tact.tactics.odds("deathblow").meanHarm)).toBeCloseTo(4.815, 3);
  await expect(a.run(() => void tact.tactics.odds("nonesuch"))).rejects.toThrow("nonesuch");
});

test("a macro may name an unlinked copy by its actor, and gets a plain answer for what is no character", async () => {
  const { gm } = await sitDownToTactics();
  await gm.play({ type: "harm", character: "R1", amount: 1 });
  await gm.combat("delete");
  const answers = await gm.run(async () => {
    const { standing, play } = await tact.tactics.load();
    return [standing(token("R1").actor).vitals.health.value, standing(undefined), standing("nobody"), await play(null)];
  });
  expect(answers).toEqual([3, null, null, { ok: false, reason: "malformedCommand" }]);
});
