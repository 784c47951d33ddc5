import { expect, test } from "vitest";
import { BARE } from "../tactics/support.js";
import { openPracticeTable, useBrowser } from "./support/play.js";
import {
  closeWindow,
  d6,
  expectAccessible,
  expectCard,
  expectText,
  lastCard,
  openSheet,
  panel,
  windowOf,
} from "./support/tactics.js";

useBrowser();

test("a GM makes a power in the form, and a hostile name stays text", { timeout: 300_000 }, async () => {
  const { world, join } = await openPracticeTable({ world: "phased" });
  const gm = await join("GM", { theme: "light" });
  const hostile = `<img src=x onerror="alert(1)">'{{x}}`;
  await gm.page.evaluate(
    (name) =>
      canvas.scene.tokens
        .getName("Raider 1")
        .update({ name })
        .then(() => true),
    hostile,
  );
  const sheet = await openSheet(gm, "Warrior");
  await gm.press("New power", sheet);
  const form = windowOf(gm, "power");
  await gm.press("Save", form);
  await expectText(form.getByRole("alert")).toBe("“Name” is empty.");
  await form.getByLabel("Name").fill(hostile);
  await gm.press("Add a line", form);
  await form.getByLabel("Total at least").last().fill("11");
  await form.getByLabel("Effect", { exact: true }).last().selectOption("Give a status");
  await form.getByLabel("Status", { exact: true }).selectOption("Slowed");
  await form.getByText("11+: the target gains “Slowed” until this round ends").waitFor();
  await gm.photograph("power-form");
  await expectAccessible(gm, ".tactics-window");
  await gm.press("Save", form);

  await gm.click(sheet.getByLabel(`${hostile} (Melee)`));
  await d6(gm, 3, 4, 5);
  await gm.press(hostile, sheet);
  await gm.press("Apply", lastCard(gm));
  await expectCard(gm).toContain(`${hostile}: Slowed`);

  // The sheet's own form gives back what it was given.
  const stored = () => gm.read("Warrior", "flags.tact.tactics.sheet");
  const before = await stored();
  await gm.press("Edit", sheet);
  await windowOf(gm, "character").getByLabel("Level").fill("2");
  // Escape, straight from the field, asks before it drops what was typed.
  await gm.page.keyboard.press("Escape");
  await gm.page.getByText("“Edit Warrior” has unsaved changes.").waitFor();
  await gm.press("No", gm.page.locator("dialog"));
  await gm.photograph("sheet-form");
  await gm.press("Save", windowOf(gm, "character"));
  expect(await stored()).toEqual({ ...before, level: 2 });
  await closeWindow(gm, "sheet");

  await gm.press("Tactics library");
  const library = windowOf(gm, "library");
  await gm.press("New preset", library);
  const preset = windowOf(gm, "preset");
  for (const [index, name] of ["Skyfall", "Fire", "Frost"].entries()) {
    await preset.getByLabel("Name", { exact: true }).nth(index).fill(name);
  }
  await gm.press("Save", preset);
  const downloading = gm.page.waitForEvent("download");
  await gm.press("Export everything", library);
  await library.getByLabel("Import a file").setInputFiles(await (await downloading).path());
  await gm.page.getByText("Imported. Characters: 6. Powers: 0. Presets: 1.").waitFor();
  await world.settled();
  await gm.photograph("library");
  await expectAccessible(gm, ".tactics-window");
  expect(await gm.page.locator("img[src=x]").count()).toBe(0);
});

test("in a bare system, a GM sets up sheets, foes and zones by forms alone", { timeout: 300_000 }, async () => {
  const { world, join } = await openPracticeTable({ world: "empty", system: BARE, settings: { "tact.tactics": true } });
  const gm = await join("GM");
  await gm.page.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    for (const [index, name] of ["Scout", "Rat"].entries()) {
      const { id: actorId } = await Actor.create({ name, type: "hero" });
      const data = { name, actorId, actorLink: true, x: 1200 + 200 * index, y: 200, disposition: index ? -1 : 1 };
      const [{ id: tokenId }] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
    }
    await game.settings.set("tact", "onByDefault", false);
  });
  await gm.press("Tactics library");
  await windowOf(gm, "library").getByLabel("Give an actor").selectOption("Scout");
  const sheet = windowOf(gm, "sheet");
  await gm.press("Edit", sheet);
  const character = windowOf(gm, "character");
  await character.getByLabel("Preset").selectOption("Liminal Void");
  await gm.press("Add a resource", character);
  await character.getByRole("group", { name: "Resources" }).getByLabel("Name").fill("Rations");
  await gm.press("Add a way", character);
  await character.getByRole("group", { name: "Ways to" }).getByLabel("Name").fill("Eat");
  await gm.press("Save", character);
  await expectText(sheet).toMatch(/Endurance 6\/6.*Rations 3\/3.*Eat/);
  await gm.press("Add a status", sheet);
  await gm.press("Save", windowOf(gm, "status"));
  await expectText(sheet).toContain("Resist Weapon, until round 1 ends");
  for (const id of ["sheet", "library"]) await closeWindow(gm, id);

  // With no Regions the zones are a list, and a border ticked on one side holds on both.
  await gm.press("Set up the encounter");
  const form = windowOf(gm, "encounter");
  await form.getByLabel("Enemy type").selectOption("Prime");
  for (const name of ["Deck", "Hold"]) {
    await gm.press("Add a zone", form);
    await form.getByLabel("Name", { exact: true }).last().fill(name);
  }
  await gm.click(form.getByLabel("Deck"));
  await expect.poll(() => form.getByLabel("Hold").isChecked()).toBe(true);
  await gm.press("Save", form);
  await expectText(panel(gm)).toContain("Harder: 2 Elites per PC");
  for (const [name, zone] of Object.entries({ Scout: "Deck", Rat: "Hold" })) {
    await gm.press("No zone", gm.row(name));
    await gm.press(zone, gm.row(name));
  }
  await gm.openHud("Scout");
  await gm.press("Tactics sheet", gm.hud);
  await expectText(sheet).toContain("Rat (Near)");
  await closeWindow(gm, "sheet");

  // Regions take the list's place, and the GM can close a border between them.
  await gm.page.evaluate(async () => {
    const strip = (name, x) => ({ name, shapes: [{ type: "rectangle", x, y: 0, width: 200, height: 400 }] });
    await canvas.scene.createEmbeddedDocuments("Region", [strip("Bow", 1150), strip("Stern", 1350)]);
  });
  await world.settled();
  await gm.press("Set up the encounter");
  await gm.click(form.getByLabel("Stern"));
  await gm.press("Save", form);
  await openSheet(gm, "Scout");
  await expectText(sheet).toContain("Rat (Extreme)");
});
