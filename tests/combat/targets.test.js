/* global token */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

const aimAt = (user, ...names) =>
  user.run(
    (names) =>
      canvas.tokens.setTargets(
        names.map((name) => token(name).id),
        { mode: "replace" },
      ),
    names,
  );
const targetsOf = (user) => user.run(() => [...game.user.targets].map(({ name }) => name));

describe.each([13, 14])("a target who leaves their slot, on Foundry %i", (version) => {
  test("is let go of, and an only target passes to the replacement", async () => {
    const { gm, a, b } = await sitDown({ version });
    await aimAt(a, "G1");
    await aimAt(b, "G1", "G2");
    await aimAt(gm, "A1");
    await gm.damage("G1", 9);
    expect([await targetsOf(a), await targetsOf(b)]).toEqual([["G3"], ["G2"]]);
    expect(a.notices()).toEqual(["Your target was replaced. You now target G3."]);
    await a.api("tapOut", "A1");
    expect(await targetsOf(gm)).toEqual(["A2"]);
    await gm.damage("G3", 9);
    expect(await targetsOf(a)).toEqual([]);
  });
});

test("a target never passes to a hidden foe", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ G3: { row: { hidden: true } } }) });
  await aimAt(a, "G1");
  await gm.api("switchOut", "G1", "G3");
  expect([await gm.standing("G3"), await targetsOf(a)]).toEqual(["active", []]);
  expect(a.notices().join()).not.toContain("G3");
});
