/* global token */
import { describe, expect, test } from "vitest";
import { sitDown } from "../support/table.js";

const walk = (user, name) => user.run(async (name) => void (await token(name).move({ y: 400 })), name);

const withHistory = (user) =>
  user.run(() =>
    canvas.scene.tokens.filter(({ movementHistory }) => movementHistory.length > 0).map(({ name }) => name),
  );

describe.each([13, 14])("movement history on Foundry %i", (version) => {
  test.each([true, false])("a replacement leaves none, and keeps other people's (trading places: %s)", async (on) => {
    const { gm, a, b } = await sitDown({ version, settings: { "tact.tradePlaces": on } });
    await walk(a, "A1");
    await walk(b, "B1");
    expect(await withHistory(gm)).toEqual(["A1", "B1"]);
    await a.api("tapOut", "A1");
    expect(await withHistory(gm)).toEqual(["B1"]);
  });

  test("trading places is one write to the tokens, and the newcomer's own moves are recorded", async () => {
    const { a, writesDuring } = await sitDown({ version });
    const writes = await writesDuring(() => a.api("tapOut", "A1"));
    expect([writes.filter(({ type }) => type === "Token").length, await withHistory(a)]).toEqual([1, []]);
    await walk(a, "A2");
    expect(await withHistory(a)).toEqual(["A2"]);
  });

  test("neither a death nor its undoing leaves any", async () => {
    const { gm } = await sitDown({ version });
    await walk(gm, "G1");
    await gm.damage("G1", 9);
    expect(await withHistory(gm)).toEqual([]);
    await gm.api("undo");
    expect([await gm.standing("G1"), await withHistory(gm)]).toEqual(["active", []]);
  });
});
