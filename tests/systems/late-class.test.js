/* global actor */
import { describe, expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { folder } from "./dcc/support.js";

const replacingIn = (hook) =>
  sitDown({ modules: [folder("../../.."), folder("../late-class")], settings: { "late-class.hook": hook } });

test("A plain object among an actor's items, as XCC puts there during a shield bash, does not stop the fight", async () => {
  const { gm, a } = await sitDown();
  await gm.addEffect("A1", { name: "Venom", statuses: ["poison"] }, 3);
  await gm.run(() => void actor("A1").items.set("bash", { name: "Bash", system: {} }, { modifySource: false }));
  expect(await a.api("switchOut", "A1", "A2")).toEqual({ ok: true });
  expect(await a.effect("A1", "Venom")).toMatchObject({ disabled: true });
});

describe("A module that replaces the Actor and Combat classes after TACT has extended them", () => {
  test("in `init` keeps its classes, with TACT's on top", async () => {
    const { gm, a } = await replacingIn("init");
    await gm.damage("A1", 9);
    await gm.fixDice(5);
    await gm.damage("A1", 1);
    expect(await a.run(() => actor("A1").isFromModule)).toBe(true);
    expect([await gm.rows(), await gm.statuses("A1")]).toEqual([["A1", "G1", "B1", "G2"], []]);
    expect(await gm.chat()).toContain("Death's Door");
    await gm.damage("A2", 3);
    expect(await gm.hp("A2")).toBe(4);
    expect(gm.notices().join()).not.toContain("replaced a class");
  });

  test("any later is reported to the GM alone", async () => {
    const { gm, a } = await replacingIn("setup");
    expect(gm.notices()).toEqual([expect.stringContaining("replaced a class that TACT needs (Combat, Actor)")]);
    expect(a.notices()).toEqual([]);
  });
});
