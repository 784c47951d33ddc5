/* global token */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "./support/table.js";

const places = (gm, ...keys) => gm.run((keys) => ["A1", "A2"].map((name) => keys.map((key) => token(name)[key])), keys);

describe.each([13, 14])("on Foundry %i", (version) => {
  test("a Tap-Out is four writes, and its swap passes through a wall", async () => {
    const { gm, a, writesDuring } = await sitDown({ version });
    await gm.combat("nextTurn");
    await gm.run(async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [100, 0, 100, 900] }])));
    const writes = await writesDuring(() => a.api("tapOut", "A1"));
    expect(writes).toHaveLength(4);
    expect(await places(gm, "x")).toEqual([[100], [0]]);
  });
});

test("on Foundry 14, two who trade places trade scene levels too", async () => {
  const [cellar, roof] = ["cellar0000000000", "roof000000000000"];
  const cast = castWith({ A1: { token: { level: cellar } }, A2: { token: { level: roof, elevation: 20 } } });
  const { gm, a } = await sitDown({ cast });
  await a.api("tapOut", "A1");
  expect(await places(gm, "level", "elevation")).toEqual([
    [roof, 20],
    [cellar, 0],
  ]);
});

test("on Foundry 13, an effect pauses with its time although the GM is viewing a later encounter", async () => {
  const { gm, a } = await sitDown({ version: 13 });
  await gm.addEffect("A1", { name: "Poison", statuses: ["poison"] }, 3);
  await gm.run(async () => {
    await game.combat.update({ active: false });
    await Combat.create({ scene: canvas.scene.id, active: true, round: 9, turn: 0 });
  });
  await a.api("tapOut", "A1");
  const paused = await gm.run(() => token("A1").actor.effects.getName("Poison").flags.tact?.paused.lengths);
  expect(paused).toEqual([{ units: "rounds", value: 3 }]);
});
