/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

describe.each(VERSIONS)("tokens on %i", (version) => {
  test("a token holds a package's sprite until it is drawn anew [monks-combat-details: combat-turn.js; API PlaceableObject#clear]", async () => {
    const { gm } = await open(version);
    const children = await gm.run(async () => {
      const { object: token } = await probe.place(await probe.hero(), {});
      await Promise.resolve();
      token.addChild(new globalThis.PIXI.Sprite(await foundry.canvas.loadTexture("icons/svg/skull.svg")));
      const before = token.children.length;
      token.renderFlags.set({ redraw: true });
      await Promise.resolve();
      return [before, token.children.length];
    });
    expect(children).toEqual([1, 0]);
  });

  test.each([true, false])(
    "an unlinked token keeps its own changes and follows its base for the rest (deltaFiresUpdateToken: %s) [#8973, #9131]",
    async (deltaFiresUpdateToken) => {
      const { gm, player, join } = await open(version, { switches: { deltaFiresUpdateToken } });
      await player.run(() => probe.watch("updateActor", "updateToken"));
      await gm.run(async () => {
        const base = await probe.hero();
        await probe.place(base, { name: "Whole" });
        await (await probe.place(base, { name: "Hurt" })).actor.update({ "system.hp.value": 1 });
        await base.update({ "system.hp.max": 9 });
      });
      expect(await player.seen()).toEqual([
        "updateActor",
        ...(deltaFiresUpdateToken ? ["updateToken"] : []),
        "updateActor",
      ]);
      for (const client of [player, await join("Player 2")]) {
        expect(await client.run(() => canvas.scene.tokens.map(({ actor }) => actor.system.hp))).toEqual([
          { value: 5, max: 9 },
          { value: 1, max: 9 },
        ]);
      }
    },
  );

  test("an unlinked token's items and effects change without touching its base [API ActorDelta]", async () => {
    const { gm, player } = await open(version);
    const uuid = await gm.run(async () => {
      const { actor } = await probe.place(
        await probe.hero({ items: ["Axe", "Bow"].map((name) => ({ name, type: "gear" })) }),
      );
      await actor.items.getName("Axe").delete();
      await actor.items.getName("Bow").createEmbeddedDocuments("ActiveEffect", [{ name: "Keen" }]);
      await (await actor.toggleStatusEffect("prone")).update({ name: "Down" });
      return actor.uuid;
    });
    const contents = (id) =>
      [...fromUuidSync(id).items, ...fromUuidSync(id).allApplicableEffects()].map(({ name }) => name);
    expect(await player.run(contents, uuid)).toEqual(["Bow", "Down", "Keen"]);
    expect(await player.run(contents, uuid.split(".").slice(-2).join("."))).toEqual(["Axe", "Bow"]);
  });

  test("an actor makes tokens from its prototype, and finds them again [API Actor]", async () => {
    const { gm } = await open(version);
    const found = await gm.run(async () => {
      const actor = await probe.hero({ prototypeToken: { actorLink: true, disposition: 1 } });
      const token = await probe.place(actor);
      await probe.place(actor, { actorLink: false });
      return [
        token.name,
        token.disposition,
        token.actor === actor,
        actor.getActiveTokens(true).length,
        actor.getDependentTokens().length,
      ];
    });
    expect(found).toEqual(["Hero", 1, true, 1, 2]);
  });

  test("a token joins a combat, and its combatant goes when it does [API TokenDocument]", async () => {
    const { gm, join } = await open(version);
    await join("GM");
    expect(await gm.run(async () => (await probe.place(await probe.hero())).toggleCombatant())).toBe(true);
    await gm.run(() => probe.token("Hero").delete());
    expect(await gm.run(() => game.combat.turns)).toEqual([]);
  });

  test("a wall stops a plain move, but not displace or ignoreWalls [#12543, #12159, dnd5e rotate-area.mjs]", async () => {
    const { gm } = await open(version);
    const stops = await gm.run(async () => {
      await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 900] }]);
      const token = await probe.place(await probe.hero());
      const after = (move) => move.then(() => token.x);
      return [
        await after(token.update({ x: 500 })),
        await token.move({ x: 500, action: "blink" }),
        await after(token.move({ x: 500, y: 0, action: "displace" })),
        await after(token.move({ x: 0 }, { constrainOptions: { ignoreWalls: true } })),
      ];
    });
    expect(stops).toEqual([200, false, 500, 0]);
  });

  test("one write moves several tokens, each in its own way [#13580; dnd5e rotate-area.mjs]", async () => {
    const { gm, world } = await open(version);
    await gm.run(async () => {
      await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 900] }]);
      for (const y of [0, 100]) await probe.place(await probe.hero(), { y });
    });
    const start = world.log.length;
    const stops = await gm.run(async () => {
      const { scene } = canvas;
      const [walker, ghost] = scene.tokens.map(({ id }) => id);
      const ways = { [walker]: { waypoints: [{ x: 500 }] }, [ghost]: { waypoints: [{ x: 500, action: "displace" }] } };
      const updates = [walker, ghost].map((_id) => ({ _id, x: 500 }));
      if (game.release.generation >= 14) await scene.moveTokens(ways);
      else await scene.updateEmbeddedDocuments("Token", updates, { movement: ways });
      return scene.tokens.map(({ x }) => x);
    });
    expect([stops, world.log.length - start]).toEqual([[200, 500], 1]);
  });

  test("preMoveToken vetoes on the caller, and moveToken fires everywhere [API hookEvents]", async () => {
    const { gm, player } = await open(version);
    await player.run(() => Hooks.on("moveToken", (token, { destination }) => probe.note(destination.x)));
    await gm.run(async () => {
      Hooks.on("preMoveToken", (token, { destination }) => destination.x < 300);
      const token = await probe.place(await probe.hero());
      for (const x of [200, 400]) await token.update({ x });
    });
    expect(await player.seen()).toEqual([200]);
  });

  test("targets are shared with everyone, and selection is not [API Token]", async () => {
    const { gm, player } = await open(version);
    await gm.run(async () => void (await probe.fight(), probe.watch("targetToken", "controlToken")));
    const selected = await player.run(() => {
      probe.token("Bob").object.setTarget();
      return ["Ann", "Bob"].map((name) => probe.token(name).object.control());
    });
    expect(selected).toEqual([true, false]);
    expect(await gm.seen()).toEqual(["targetToken"]);
    expect(await gm.run((id) => game.users.get(id).targets.first().name, player.userId)).toBe("Bob");
  });

  test("a region gives its outline and its holes as polygons of flat points [API RegionDocument#polygons]", async () => {
    const { gm } = await open(version);
    const polygons = await gm.run(async () => {
      const hole = { type: "polygon", points: [10, 10, 20, 10, 10, 20], hole: true };
      const shapes = [{ type: "rectangle", x: 0, y: 0, width: 200, height: 100 }, hole];
      const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Yard", shapes }]);
      return region.polygons.map(({ points }) => points);
    });
    expect(polygons).toEqual([
      [0, 0, 200, 0, 200, 100, 0, 100],
      [10, 10, 20, 10, 10, 20],
    ]);
  });

  test("a region holds the tokens whose centre is in a shape and not in a hole [API RegionDocument]", async () => {
    const { gm } = await open(version);
    const inside = await gm.run(async () => {
      const shapes = [
        { type: "rectangle", x: 0, y: 0, width: 200, height: 100 },
        { type: "circle", x: 150, y: 50, radius: 20, hole: true },
        { type: "polygon", points: [200, 0, 400, 0, 200, 200] },
        { type: "ellipse", x: 450, y: 0, radiusX: 80, radiusY: 10, rotation: 90 },
      ];
      const [region] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Bench", shapes }]);
      const actor = await probe.hero();
      for (const x of [0, 100, 200, 400, 600]) await probe.place(actor, { x });
      return [[...region.tokens].map(({ x }) => x), canvas.scene.tokens.map(({ regions }) => regions.size)];
    });
    expect(inside).toEqual([
      [0, 200, 400],
      [1, 0, 1, 1, 0],
    ]);
  });
});
