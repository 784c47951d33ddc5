import { expect, test } from "vitest";
import { checkAccessibility } from "./support/index.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const MARKUP = '<img src=x onerror="window.pwned=1">';
const LONG = "Hildegard Wolfeschlegelsteinhausenbergerdorff the Younger, Turnip-Reeve";
const NAMES = [MARKUP, LONG, "王小二", "Добрыня", ...Array.from({ length: 16 }, (_, index) => `Peasant ${index + 1}`)];

/** The browser delivers a drop in its own time, which may be after the world has settled. */
const DROP = { timeout: 20_000 };

/** As an importer leaves them: in a folder, with no owner and no token. */
async function importPeasants(names) {
  const { id: folder } = await CONFIG.Folder.documentClass.create({ name: "Funnel", type: "Actor" });
  const system = { attributes: { hp: { value: 3, max: 3 } }, abilities: { sta: { value: 11, max: 11 } } };
  const prototypeToken = (name) => ({ name, actorLink: true });
  await Actor.createDocuments(
    names.map((name) => ({ name, type: "Player", folder, system, prototypeToken: prototypeToken(name) })),
  );
  await Combat.create({ scene: canvas.scene.id, active: true });
}

const focusOf = ({ page }) =>
  page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.dataset.item);

async function expectSoundInBothThemes(user, selector) {
  for (const [theme, other] of [
    ["light", "dark"],
    ["dark", "light"],
  ]) {
    await user.page.evaluate(
      ([from, to]) => document.body.classList.replace(from, to),
      [`theme-${other}`, `theme-${theme}`],
    );
    await user.photograph(`${selector.slice(1)}-${theme}`);
    expect(await checkAccessibility(user.page, selector)).toEqual([]);
  }
  const list = user.page.locator(`${selector} .tact-scroll`);
  expect(await list.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  expect(await user.page.locator("img[src=x]").count()).toBe(0);
}

test("twenty imported peasants are seated in four clicks, then moved by drag and by keyboard", async () => {
  const { world, join } = await openPracticeTable({ world: "empty" });
  const gm = await join("GM");
  for (const player of [1, 2, 3, 4, 5]) await world.join(`Player ${player}`);
  await gm.page.evaluate(importPeasants, NAMES);
  await world.settled();
  const seating = gm.page.locator("#tact-seating");
  const seat = (name) => seating.getByRole("region", { name, exact: true });
  const roster = (name) => seat(name).locator(".tact-who > .tact-name").allTextContents();
  async function key(name) {
    await gm.page.keyboard.press(name);
    await world.settled();
  }

  await gm.press("Seating");
  await gm.press("Add them");
  await gm.photograph("tact-seating-tray");
  await gm.click(seating.getByLabel("Give ownership with the seat"));
  await gm.press("Deal the unassigned (20)");
  expect(gm.clicks).toBe(4);
  for (const player of [1, 2, 3, 4, 5]) expect(await roster(`Player ${player}`)).toHaveLength(4);
  expect(await seating.locator("[data-prompt]").count()).toBe(0);

  const titles = seating.locator("h2");
  expect(await titles.evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length)).toBe(0);

  const [first, second, third, fourth] = await roster("Player 1");
  await gm.entry(fourth, seating).dragTo(seat("Player 6"));
  await expect.poll(() => roster("Player 6"), DROP).toEqual([fourth]);
  await world.settled();
  expect(await seat("Player 6").textContent()).toContain("can never tap out");
  await gm.entry(third, seating).dragTo(gm.entry(first, seating));
  await expect.poll(() => roster("Player 1"), DROP).toEqual([third, first, second]);
  await world.settled();
  await expectSoundInBothThemes(gm, "#tact-seating");

  await seating.getByLabel(`Move ${third} later`, { exact: true }).focus();
  await key("Enter");
  await key("Enter");
  expect(await roster("Player 1")).toEqual([first, second, third]);
  expect(await focusOf(gm)).toBe(`Move ${third} later`);
  for (let stop = 0; stop < 4; stop += 1) await key("Shift+Tab");
  await key("Space");
  expect(await focusOf(gm)).toBe(`Select ${third}`);
  await seating.getByLabel("Move the ticked to Player 6").focus();
  await key("Enter");
  expect(await roster("Player 6")).toEqual([fourth, third]);
  expect(await seating.locator("[data-prompt]").count()).toBe(0);
}, 120_000);

/** Ada rolls at the Door and taps out poisoned, and four more tap out at 0 HP. */
async function fightBadly(names) {
  const { api } = game.modules.get("tact");
  const tokens = ["Ada", "Edda", "Ivo", "Mab", "Quill"].map((name) => canvas.scene.tokens.getName(name));
  await game.combat.startCombat();
  for (const token of tokens) await api.hit(token, 30);
  const [ada] = tokens;
  await api.stand(ada);
  await api.hit(ada, 1);
  const chance = CONFIG.Dice.randomUniform;
  CONFIG.Dice.randomUniform = () => 0.92;
  await api.rollDeathsDoor(ada);
  CONFIG.Dice.randomUniform = chance;
  await ada.actor.createEmbeddedDocuments("ActiveEffect", [{ name: names[0], statuses: ["poison"] }]);
  for (const token of tokens) await api.tapOut(token);
  for (const [index, name] of names.entries()) await tokens[index + 1].update({ name });
}

test("the Aftermath opens by itself, takes two clicks with defaults, and can be reopened and amended", async () => {
  const { world, join } = await openPracticeTable();
  const gm = await join("GM");
  await world.join("Player 1");
  await gm.page.evaluate(fightBadly, NAMES.slice(0, 3));
  await gm.press("Seating");
  await gm.press("Death's Door for Champion");
  await expectSoundInBothThemes(gm, "#tact-seating");
  await gm.click(gm.page.locator("#tact-seating [data-action=close]"));
  await gm.press("End Combat");
  await gm.press("Yes");
  gm.clicks = 0;

  const aftermath = gm.page.locator("#tact-aftermath");
  const entry = (name) => aftermath.getByRole("group", { name, exact: true });
  const chronicles = () => gm.page.evaluate(() => game.journal.map(({ pages }) => pages.contents[0].text.content));
  await aftermath.waitFor();
  await expectSoundInBothThemes(gm, "#tact-aftermath");

  await gm.press("Tend all and roll fates");
  await gm.photograph("tact-aftermath-settled");
  await gm.press("Save chronicle and close");
  expect(gm.clicks).toBe(2);
  expect(await aftermath.count()).toBe(0);
  expect(await gm.read(LONG, "system.attributes.hp.value")).toBe(1);
  expect(await chronicles()).toHaveLength(1);

  await gm.press("Open the Aftermath", gm.lastCard());
  await entry("Ada").locator("[data-item=loss] button").focus();
  await gm.page.keyboard.press("Enter");
  await world.settled();
  expect(await entry("Ada").textContent()).toContain("lost at Death's Door is waived");
  expect(await focusOf(gm)).toBe("loss");

  // Neither a change elsewhere nor a slow click loses what is being typed.
  await entry("Quill").getByRole("textbox").fill(MARKUP);
  await gm.page.evaluate(() => game.actors.getName("Ada").update({ "system.attributes.hp.value": 0 }).then(Boolean));
  await world.settled();
  await aftermath.getByRole("button", { name: "Update chronicle and close" }).hover();
  await gm.page.mouse.down();
  await world.settled();
  await gm.page.mouse.up();
  await aftermath.waitFor({ state: "detached" });
  await world.settled();
  expect(await chronicles()).toEqual([expect.stringMatching(/Quill.*&lt;img src/s)]);
  expect(await gm.lastCard().textContent()).toContain(`${MARKUP} Tended`);
  expect(await gm.page.locator("img[src=x]").count()).toBe(0);
}, 120_000);
