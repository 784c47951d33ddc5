import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { checkAccessibility, fixDice, launchBrowser, openPage } from "../browser/support/index.js";
import { describeOnEachSystem } from "../support/systems.js";
import { openTable } from "../../dev/practice/table.js";

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function sitDown(userName, options, pageOptions) {
  const world = await openTable({ modules: [], ...options });
  onTestFinished(() => world.close());
  const page = await openPage(browser, await world.listen(0), userName, pageOptions);
  onTestFinished(() => page.close());
  await world.settled();
  return { world, page };
}

const press = (page, name) => page.locator("#practice-bar").getByRole("button", { name, exact: true }).click();
const select = (page, name) =>
  page
    .locator("#tokens")
    .getByRole("button", { name: new RegExp(`^${name}\\b`) })
    .click();
const online = (page) => page.evaluate(() => game.users.filter((user) => user.active).map((user) => user.name));

describeOnEachSystem(({ version, system }) => {
  test("by clicks alone, the selected token attacks, takes damage and is poisoned", async () => {
    const { world, page } = await sitDown("GM", { version, system });
    await select(page, "Ada");
    await fixDice(page, 20, [15]);
    for (const helper of ["Attack target", "Deal 3 damage", "Poison (3 rounds)"]) {
      await press(page, helper);
      await world.settled();
    }
    const seen = await page.evaluate(() => {
      const { system, effects } = game.actors.getName("Ada");
      const [{ statuses, _source }] = effects;
      return {
        hitsAc: game.messages.find((card) => card.flags.dcc?.isToHit).rolls[0].total,
        hp: system.attributes.hp.value,
        poison: [[...statuses], _source.duration.value ?? _source.duration.rounds],
      };
    });
    expect(seen).toEqual({ hitsAc: 16, hp: 1, poison: [["poison"], 3] });
    expect(page.errors).toEqual([]);
  });
});

test("a helper asks for a token when none is selected", async () => {
  const { page } = await sitDown("GM");
  await press(page, "Deal 1 damage");
  await expect.poll(() => page.textContent("#notifications")).toContain("Click one of your tokens");
});

test("one click shows a player's view while the GM stays online, and one click leads back", async () => {
  const { page } = await sitDown("GM");
  await press(page, "Player 2");
  const view = page.frameLocator("iframe:visible");
  expect(await view.locator("#practice-bar [aria-current]").textContent()).toBe("Player 2");
  expect(await online(page)).toEqual(["GM", "Player 2"]);
  await press(view, "GM");
  await press(page, "Player 2");
  expect(await page.locator("iframe").count()).toBe(1);
  expect(page.errors).toEqual([]);
});

test("a player's page connects nobody else until its bar is clicked, which brings in a GM", async () => {
  const { page } = await sitDown("Player 1");
  expect(await online(page)).toEqual(["Player 1"]);
  await press(page, "Player 3");
  await expect.poll(() => online(page), { timeout: 60_000 }).toEqual(["GM", "Player 1", "Player 3"]);
});

test("the bar passes axe in both themes, and on a small screen covers neither map nor sidebar", async () => {
  const { page } = await sitDown("GM", {}, { viewport: { width: 1280, height: 720 } });
  expect(await checkAccessibility(page, "#practice-bar")).toEqual([]);
  await page.click("#toggle-theme");
  expect(await page.getAttribute("body", "class")).toContain("theme-light");
  expect(await checkAccessibility(page, "#practice-bar")).toEqual([]);
  const [bar, map, sidebar] = await Promise.all(
    ["#practice-bar", "#scene", "#sidebar"].map((part) => page.locator(part).boundingBox()),
  );
  expect(map.y + map.height).toBeLessThanOrEqual(bar.y);
  expect(bar.x + bar.width).toBeLessThanOrEqual(sidebar.x);
});

test("in the empty world the bar starts folded", async () => {
  const { page } = await sitDown("GM", { world: "empty" });
  expect(await page.isVisible("#practice-body")).toBe(false);
  await press(page, "Practice bar");
  expect(await page.isVisible("#practice-body")).toBe(true);
});

test("the practice system's sheet edits HP and rolls an attack", async () => {
  const { world, page } = await sitDown("Player 1");
  await page.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => {}));
  await page.getByLabel("HP", { exact: true }).fill("2");
  await page.keyboard.press("Tab");
  await world.settled();
  await page.locator(".dcc-sheet").getByRole("button", { name: "Attack" }).click();
  await world.settled();
  const seen = await page.evaluate(() => [
    game.user.character.system.attributes.hp.value,
    game.messages.contents.at(-1).flavor,
  ]);
  expect(seen).toEqual([2, "Attack: Pitchfork"]);
  expect(await checkAccessibility(page, ".dcc-sheet")).toEqual([]);
});
