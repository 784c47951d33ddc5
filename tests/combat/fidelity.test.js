/* global token */
import { describe, expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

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

test("on Foundry 14, a replacement joins the dead on their level, whoever stands above, and Undo takes them back", async () => {
  const [cellar, roof] = ["cellar0000000000", "roof000000000000"];
  const cast = castWith({
    A1: { token: { x: 500, y: 500, level: cellar, elevation: -10 } },
    A2: { token: { x: 900, y: 500, level: roof, elevation: 20 } },
    A3: { token: { x: 600, y: 500, level: roof, elevation: 20 } },
  });
  const { gm } = await sitDown({ cast });
  const seen = () => places(gm, "x", "y", "level", "elevation");
  const before = await seen();
  await gm.status("A1", "dead");
  expect(await seen()).toEqual([before[0], [600, 500, cellar, -10]]);
  await gm.api("undo");
  expect(await seen()).toEqual(before);
});

test("a replacement for someone who died at the map's edge is not put in the padding", async () => {
  const cast = castWith({ A1: { token: { x: 500, y: 800 } }, A2: { token: { x: 0, y: 900 } } });
  const { gm } = await sitDown({ cast });
  await gm.run(async () => void (await canvas.scene.update({ width: 2000, height: 2000, padding: 0.25 })));
  await gm.status("A1", "dead");
  expect((await places(gm, "x", "y"))[1]).toEqual([500, 900]);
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
