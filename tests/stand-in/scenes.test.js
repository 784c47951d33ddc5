/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

describe.each(VERSIONS)("scenes on %i", (version) => {
  test.each([true, false])(
    "a token sent to another scene is made anew, its row follows, and the encounter is unlinked (teleportKeepsTokenId: %s) [#10828, #10829; API DatabaseDeleteOperation]",
    async (teleportKeepsTokenId) => {
      const { gm, player } = await open(version, { switches: { teleportKeepsTokenId } });
      const before = await gm.run(async () => {
        const { combatants } = await probe.fight();
        const shapes = [{ type: "rectangle", x: 300, y: 200, width: 100, height: 100 }];
        await Scene.create({ name: "Cellar", regions: [{ name: "Stairs", shapes }] });
        const { id, tokenId } = combatants.getName("Ann");
        return { id, tokenId };
      });
      await player.run(() => probe.watch("createToken", "deleteToken", "updateCombatant", "updateCombat"));
      await gm.run(async () => {
        await game.scenes.getName("Cellar").regions.getName("Stairs").teleportToken(probe.token("Ann"));
      });
      expect(await player.seen()).toEqual(["createToken", "deleteToken", "updateCombatant", "updateCombat"]);
      const after = await player.run(({ id, tokenId }) => {
        const { token, initiative, parent } = game.combat.combatants.get(id);
        return [token.parent.name, token.x, token.id === tokenId, initiative, parent.scene];
      }, before);
      expect(after).toEqual(["Cellar", 300, teleportKeepsTokenId, 30, null]);
    },
  );

  test("movement is recorded for those in a begun encounter, until their turn starts or they leave it [#11730]", async () => {
    const { gm } = await open(version);
    const names = ["Bob", "Cy", "Dan"];
    const recorded = () => gm.run((names) => names.map((name) => probe.token(name).movementHistory.length > 0), names);
    await gm.run(async () => void (await (await probe.fight()).startCombat()));
    await gm.run(async (names) => {
      await probe.place(await probe.hero({ name: "Dan" }));
      for (const name of names) await probe.token(name).move({ x: 300, action: "displace" });
    }, names);
    expect(await recorded()).toEqual([true, true, false]);
    await gm.run(async () => void (await game.combat.nextTurn()));
    expect(await recorded()).toEqual([false, true, false]);
    await gm.run(async () => void (await probe.token("Cy").combatant.delete()));
    expect(await recorded()).toEqual([false, false, false]);
  });

  test("a square has 8 neighbours, a hex has 6, and a gridless point has none [API BaseGrid]", async () => {
    const { gm } = await open(version);
    const distances = await gm.run(async () => {
      const found = [];
      for (const type of Object.values(CONST.GRID_TYPES)) {
        const { grid } = await Scene.create({ name: "Map", grid: { type } });
        const center = grid.getCenterPoint({ x: 520, y: 530 });
        const neighbours = grid.getAdjacentOffsets(center).map((offset) => grid.getCenterPoint(offset));
        found.push(neighbours.map(({ x, y }) => Math.round(Math.hypot(x - center.x, y - center.y))).sort());
      }
      return found;
    });
    const hex = Array(6).fill(100);
    expect(distances).toEqual([[], [100, 100, 100, 100, 141, 141, 141, 141], hex, hex, hex, hex]);
  });

  test("a token on the canvas tells whether a wall lies between two points [API Token#checkCollision]", async () => {
    const { gm } = await open(version);
    const collisions = await gm.run(async () => {
      await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 200] }]);
      const { object } = await probe.place(await probe.hero(), {});
      const options = { origin: { x: 250, y: 50 }, type: "move", mode: "any" };
      return [150, 350].map((x) => object.checkCollision({ x, y: 50 }, options));
    });
    expect(collisions).toEqual([false, true]);
  });
});
