/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

describe.each(VERSIONS)("the document lifecycle on %i", (version) => {
  test("pre-steps run on the caller alone, and post-steps everywhere [API Document]", async () => {
    const { gm, player } = await open(version);
    await player.run(() => probe.watch("preUpdateActor", "updateActor"));
    await gm.run(async () => {
      const actor = await probe.hero();
      probe.watch("preUpdateActor", "updateActor");
      for (const step of ["_preUpdate", "_onUpdate"]) actor[step] = () => probe.note(step);
      for (const step of ["_preUpdateOperation", "_onUpdateOperation"]) Actor[step] = () => probe.note(step);
      await actor.update({ name: "Ann" });
    });
    expect(await gm.seen()).toEqual([
      "_preUpdate",
      "preUpdateActor",
      "_preUpdateOperation",
      "_onUpdate",
      "updateActor",
      "_onUpdateOperation",
    ]);
    expect(await player.seen()).toEqual(["updateActor"]);
  });

  test("a pre-hook vetoes with false, but not from an async function or under noHook [API Hooks]", async () => {
    const { gm } = await open(version);
    const names = await gm.run(async () => {
      const actor = await probe.hero();
      const rename = (name, options) => actor.update({ name }, options).then(() => actor.name);
      Hooks.on("preUpdateActor", async () => false);
      const first = await rename("Ann");
      Hooks.on("preUpdateActor", () => false);
      return [first, await rename("Bob"), await rename("Cy", { noHook: true })];
    });
    expect(names).toEqual(["Ann", "Ann", "Cy"]);
  });

  test("an unchanged value reaches the pre-hook but is not sent, unless diff is false [#10841]", async () => {
    const { gm } = await open(version);
    await gm.run(async () => {
      const actor = await probe.hero();
      probe.watch("preUpdateActor", "updateActor");
      probe.note(typeof (await actor.update({ "system.hp.value": 5 })));
      await actor.update({ "system.hp.value": 5 }, { diff: false });
    });
    expect(await gm.seen()).toEqual(["preUpdateActor", "undefined", "preUpdateActor", "updateActor"]);
  });

  test.each([true, false])(
    "only 14 cleans before the pre-hook (earlyCleaningClamps: %s) [#10842, #14411]",
    async (earlyCleaningClamps) => {
      const { gm } = await open(version, { switches: { earlyCleaningClamps } });
      await gm.run(async () => {
        const actor = await probe.hero();
        Hooks.on("preUpdateActor", (_, changes) => probe.note(changes.system.hp.value));
        await actor.update({ "system.hp.value": "-3" });
        probe.note(actor.system.hp.value);
      });
      expect(await gm.seen()).toEqual([version === 13 ? "-3" : earlyCleaningClamps ? 0 : -3, 0]);
    },
  );

  test("options make the round trip as JSON [dnd5e data/actor/templates/attributes.mjs]", async () => {
    const { gm, player } = await open(version);
    await player.run(() =>
      Hooks.on("updateActor", (actor, diff, options, userId) => probe.note([options.mine, userId])),
    );
    await gm.run(async () => {
      Hooks.on("preUpdateActor", (actor, changes, options) => void (options.mine.late = 1));
      await (await probe.hero()).update({ name: "Ann" }, { mine: { set: new Set([1]) } });
    });
    expect(await player.seen()).toEqual([[{ set: {}, late: 1 }, gm.userId]]);
  });

  test("flags merge, arrays are replaced, and each version's way to delete a key works [#13090]", async () => {
    const { gm, player } = await open(version);
    await gm.run(async () => {
      const scene = canvas.scene;
      await scene.setFlag("probe", "data", { a: 1, b: 2, c: 3, list: [1, 2] });
      await scene.setFlag("probe", "data", { list: [3] });
      await scene.unsetFlag("probe", "data.a");
      await scene.update({ "flags.probe.data": globalThis._del ? { b: globalThis._del } : { "-=b": null } });
    });
    expect(await player.run(() => canvas.scene.getFlag("probe", "data"))).toEqual({ c: 3, list: [3] });
    expect(gm.warnings).toEqual([]);
    await gm.run(() => canvas.scene.update({ "flags.probe.-=data": null }));
    expect(gm.warnings).toHaveLength(version - 13);
    expect(await player.run(() => canvas.scene.flags.probe)).toEqual({});
    await expect(gm.run(() => game.user.getFlag("absent", "x"))).rejects.toThrow("not valid");
  });

  test("invalid data is reported and not written [API DataModel]", async () => {
    const { gm, world } = await open(version);
    expect(await gm.run(() => probe.hero({ type: "dragon" }))).toBeUndefined();
    expect(gm.errors.splice(0).join()).toContain("dragon is not a valid choice");
    expect(world.log).toEqual([]);
  });

  test.each([true, false])(
    "the hook sees _onUpdate's edits to the diff (hookSharesDiff: %s) [guess]",
    async (hookSharesDiff) => {
      const { gm } = await open(version, { switches: { hookSharesDiff } });
      await gm.run(async () => {
        const actor = await probe.hero();
        actor._onUpdate = (diff) => delete diff.name;
        Hooks.on("updateActor", (_, diff) => probe.note(!diff.name));
        await actor.update({ name: "Ann" });
      });
      expect(await gm.seen()).toEqual([hookSharesDiff]);
    },
  );

  test.each([true, false])(
    "a write resolves before its hooks (resolvesBeforeHooks: %s) [guess]",
    async (resolvesBeforeHooks) => {
      const { gm } = await open(version, { switches: { resolvesBeforeHooks } });
      await gm.run(async () => {
        probe.watch("createActor");
        probe.note((await probe.hero()).name);
      });
      expect(await gm.seen()).toEqual(resolvesBeforeHooks ? ["Hero", "createActor"] : ["createActor", "Hero"]);
    },
  );

  test.each([true, false])(
    "a batch has one options object (batchSharesOptions: %s) [guess]",
    async (batchSharesOptions) => {
      const { gm } = await open(version, { switches: { batchSharesOptions } });
      const count = await gm.run(async () => {
        const objects = new Set();
        Hooks.on("preCreateFolder", (folder, data, options) => objects.add(options));
        await foundry.documents.Folder.create(["A", "B"].map((name) => ({ name, type: "Actor" })));
        return objects.size;
      });
      expect(count).toBe(batchSharesOptions ? 1 : 2);
    },
  );

  test.each([true, false])(
    "a bar clamps, and its hook gets the raw change (barSendsUnchangedValue: %s) [#11537]",
    async (barSendsUnchangedValue) => {
      const { gm } = await open(version, { switches: { barSendsUnchangedValue } });
      await gm.run(async () => {
        const actor = await probe.hero({ system: { hp: { value: 0 } } });
        Hooks.on("modifyTokenAttribute", ({ value }, updates) => probe.note([value, updates]));
        probe.watch("preUpdateActor", "updateActor");
        await actor.modifyTokenAttribute("hp", -3, true, true);
      });
      expect(await gm.seen()).toEqual([
        [-3, { "system.hp.value": 0 }],
        ...(barSendsUnchangedValue ? ["preUpdateActor"] : []),
      ]);
    },
  );
});

test("one veto cancels all of 14's modifyBatch [API foundry.documents.modifyBatch]", async () => {
  const { gm } = await open(14);
  const names = await gm.run(async () => {
    const actor = await probe.hero();
    const rename = (document, name) => ({
      action: "update",
      documentName: document.documentName,
      updates: [{ _id: document.id, name }],
    });
    await foundry.documents.modifyBatch([rename(actor, "Ann"), rename(canvas.scene, "Yard")]);
    Hooks.on("preUpdateScene", () => false);
    await foundry.documents.modifyBatch([rename(actor, "Bob"), rename(canvas.scene, "Hall")]);
    return [actor.name, canvas.scene.name];
  });
  expect(names).toEqual(["Ann", "Yard"]);
});
