import { expect, test } from "vitest";
import { checkAccessibility } from "../browser/support/index.js";
import { openPracticeTable, useBrowser } from "../browser/support/play.js";
import { folder } from "./support.js";

useBrowser();

const NAME = "<b>Wren</b>";

async function openForm(gm) {
  await gm.page.evaluate(() => void game.settings.sheet.render({ force: true }));
  await gm.press("Choose fields");
  const form = gm.page.locator("#tact-system-form");
  await form.waitFor();
  return {
    form,
    field: (label) => form.getByLabel(label, { exact: true }),
    shows: (text) => form.getByRole("status").getByText(text).waitFor(),
  };
}

const stored = (gm) => gm.page.evaluate(() => game.settings.get("tact", "systemFields"));

test("the GM picks the system's own fields, sees what they would mean, and saves them", async () => {
  const { join } = await openPracticeTable({ world: "empty", system: folder("plain") });
  const gm = await join("GM");
  await gm.page.evaluate(async (name) => {
    await Actor.create({ name, type: "hero" });
    await Actor.create({ name: "Ogre", type: "monster", system: { grit: { value: 17 } } });
  }, NAME);
  const { form, field, shows } = await openForm(gm);
  await field("Try it on").selectOption({ label: NAME });
  await shows(`${NAME} has 6 of 6 HP.`);
  await shows("The score is not chosen.");
  const offered = async (label) => (await field(label).locator("option").allTextContents()).slice(1);
  const kept = ["grit.max (12)", "grit.value (12)", "health.max (6)", "health.value (6)", "rank (3)", "sanity (65)"];
  expect([await offered("HP"), await offered("Score")]).toEqual([kept, ["grit.bonus (1)", ...kept]]);

  await field("Score").selectOption("system.sanity");
  await shows("A score of 65 is not on the scale of 1 to 20");
  await field("Score").selectOption("system.grit.bonus");
  await shows("and not a modifier");
  await shows("cannot take the lost point");
  expect(await checkAccessibility(gm.page, "#tact-system-form")).toEqual([]);
  await gm.photograph("system-form-dark");

  await field("Score").selectOption("system.grit.value");
  await field("Try it on").selectOption({ label: "Ogre" });
  await shows("With Constitution 17, Ogre survives 85% of Death's Door rolls.");
  await shows("grit.value goes from 17 to 16");
  expect(await stored(gm)).toEqual({});
  await field("Name of the score").fill("Grit");
  await gm.press("Save", form);
  await form.waitFor({ state: "detached" });
  expect(await stored(gm)).toEqual({
    ...{ format: 1, hp: "system.health.value", maxHp: "system.health.max" },
    ...{ score: "system.grit.value", level: null, scoreName: "Grit" },
  });
});

test("the form says when there is no actor to read, and never saves over a newer format", async () => {
  const settings = { "tact.systemFields": { format: 2 } };
  const { join } = await openPracticeTable({ world: "empty", system: folder("plain"), settings, version: 13 });
  const gm = await join("GM", { theme: "light" });
  const { form, shows } = await openForm(gm);
  await shows("This world has no actors.");
  await shows(/^HP is not chosen/);
  expect(await checkAccessibility(gm.page, "#tact-system-form")).toEqual([]);
  await gm.photograph("system-form-light");
  await gm.press("Save", form);
  expect((await gm.notices()).join()).toContain("saved by a newer version of TACT");
  expect(await stored(gm)).toEqual({ format: 2 });
});
