/* global actor, tact */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withTactics } from "../tactics/support.js";
import { sitDown } from "../support/table.js";

// Each file is as a release stored it, and is never edited.
const released = (name) => readFileSync(new URL(`released/${name}`, import.meta.url), "utf8");
const open = (name) => sitDown({ snapshot: JSON.parse(released(name)) });

test("a fight saved in format 1 opens whole and plays on to its end", async () => {
  const { gm, a } = await open("format-1.json");
  const standings = await Promise.all(["A1", "A2", "A3", "G1", "G3"].map(a.standing));
  expect([standings, await a.turn()]).toEqual([["tapped", "active", "passive", "dead", "active"], "2:A2"]);

  await gm.fixDice(4);
  expect(await a.api("rollDeathsDoor", "A2")).toEqual({ ok: true });
  expect((await a.cards()).at(-1)).toMatchObject({ text: expect.stringContaining("A2 is still standing"), rolls: [4] });
  // B1's standing orders are to tap out at 2 HP.
  await gm.damage("B1", 2);
  expect(await a.standing("B1")).toBe("tapped");

  await gm.combat("delete");
  expect([await a.stamina("A1"), await a.statuses("A1")]).toEqual([
    [10, 10],
    ["poison", "dying"],
  ]);
  expect(await a.run(() => actor("A1").effects.getName("Poison").duration.value)).toBe(2);
  const aftermaths = await gm.run(() => game.settings.get("tact", "endings").aftermaths);
  expect(aftermaths).toHaveLength(2);
  expect(JSON.stringify(aftermaths[1])).toContain("Fort DC 14 at dawn");
  expect(gm.notices()).toEqual([]);
});

test("a Tactics fight saved in format 1 opens whole, with its waiting roll and its undo", async () => {
  const gm = withTactics((await open("format-1-tactics.json")).gm);
  expect([await gm.health("R1"), await gm.health("R2")]).toEqual([3, 4]);
  await gm.play({ type: "applyRoll", roll: await gm.waitingRoll() });
  expect(await gm.health("R2")).toBe(1);
  for (let depth = 0; depth < 3; depth += 1) await gm.api("undo");
  expect([await gm.health("R1"), await gm.health("R2")]).toEqual([4, 4]);
});

test("a fight saved with both rule sets, in the middle of a decision, is finished and undone in order", async () => {
  const gm = withTactics((await open("format-1-both.json")).gm);
  const state = async () => [
    await gm.health("E2"),
    (await gm.waitingRoll()) !== undefined,
    await gm.standing("A1"),
    await gm.standing("E1"),
  ];
  const seen = [await state()];
  await gm.api("threaten", "A2");
  for (let depth = 0; depth < 5; depth += 1) {
    expect(await gm.api("undo")).toEqual({ ok: true });
    seen.push(await state());
  }
  expect(seen).toEqual([
    [7, true, "tapped", "dead"],
    [7, true, "tapped", "dead"],
    [8, true, "tapped", "dead"],
    [8, false, "tapped", "dead"],
    [8, false, "active", "dead"],
    [8, false, "active", "active"],
  ]);
  expect(await gm.api("undo")).toEqual({ ok: false, reason: "nothingToUndo" });
});

test("a Tactics file exported in format 1 imports", async () => {
  const { gm } = await sitDown({ cast: [], begin: false, settings: { "tact.tactics": true } });
  const text = released("format-1-export.json");
  expect(await gm.run(async (text) => (await tact.tactics.load()).importText(text), text)).toMatchObject({ ok: true });
  expect(await gm.run(() => game.actors.size)).toBe(JSON.parse(text).characters.length);
});
