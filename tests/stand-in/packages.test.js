/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

describe.each(VERSIONS)("packages on %i", (version) => {
  test("start-up hooks fire in order, and keys cannot be registered after init [API hookEvents]", async () => {
    const { gm } = await open(version);
    expect(await gm.run(() => probe.phases)).toEqual(["init", "i18nInit", "setup", "canvasReady", "ready"]);
    await expect(gm.run(() => game.keybindings.register("probe", "late", {}))).rejects.toThrow("after the init");
  });

  test("language files merge, fall back on English, and echo unknown keys [API Localization]", async () => {
    const { gm } = await open(version, { settings: { "core.language": "de" } });
    const texts = await gm.run(() =>
      ["PROBE.One", "PROBE.Two", "PLAIN.Hello", "No.Such"].map((key) => game.i18n.format(key, { name: "Ann" })),
    );
    expect(texts).toEqual(["Eins", "Two", "Hello, Ann", "No.Such"]);
  });

  test("a pack's documents come from its JSON sources [API CompendiumCollection]", async () => {
    const { player } = await open(version);
    const found = await player.run(async () => {
      const pack = game.packs.get("plain.charms");
      const [item] = await pack.getDocuments();
      return [item.uuid, (await fromUuid(pack.index.getName("Lucky Charm").uuid)) === item];
    });
    expect(found).toEqual(["Compendium.plain.charms.Item.luckyCharm000000", true]);
  });

  test("journals, macros, tables and folders hold what they are given [API foundry.documents]", async () => {
    const { gm } = await open(version);
    const results = await gm.run(async () => {
      const { Folder, RollTable } = foundry.documents;
      const folder = await Folder.create({ name: "Notes", type: "JournalEntry" });
      await JournalEntry.create({
        name: "Rules",
        folder: folder.id,
        pages: [{ name: "One", text: { content: "Hi" } }],
      });
      const macro = await Macro.create({ name: "Add", type: "script", command: "return scope.n + 1" });
      const table = await RollTable.create({
        name: "Fate",
        formula: "2",
        results: [1, 2].map((n) => ({ range: [n, n], description: `Row ${n}` })),
      });
      return [
        folder.contents[0].pages.getName("One").text.content,
        await macro.execute({ n: 1 }),
        (await table.draw()).results[0].description,
      ];
    });
    expect(results).toEqual(["Hi", 2, "Row 2"]);
  });
});

test("a roll reads real formulas, with faces from randomUniform [API Roll, dcc browser-tests/e2e]", async () => {
  const { gm } = await open(14);
  const total = (formula) =>
    gm.run(async (text) => {
      const faces = [2, 5, 6, 1];
      CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 6;
      const roll = await new Roll(text, { bonus: "-1", die: "1d6" }).evaluate();
      return Roll.fromJSON(JSON.stringify(roll)).total;
    }, formula);
  const totals = {
    ...{
      "2d6 + 3 * 2": 13,
      "@die + @bonus + @absent": 1,
      "+1d6 - -2": 4,
      "-1d6 + 10 / -2": -7,
      "3d6kh2": 11,
      "3d6kl": 2,
    },
    ...{ "3d6x": 14, "1d6r<3": 5, "2d6min3": 8, "floor((2d6[fire]) / 2)": 3, "max(1, d6 - 4)": 1, "(1 + 1)d6": 7 },
  };
  for (const [formula, expected] of Object.entries(totals)) expect(await total(formula), formula).toBe(expected);
  for (const formula of ["1d6 +", "(1d6", "sword", "1000d6"]) await expect(total(formula), formula).rejects.toThrow();
});
