import { mkdirSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openTable } from "../../practice/table.js";
import { fixDice, launchBrowser, openPage } from "./index.js";

let browser;

/** Call once in a test file that sits anyone down. */
export function useBrowser() {
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
}

const exactly = (text) => new RegExp(`^\\s*${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}\\s*$`);

/** A user at a page. Every action is a click or typing, is counted in `clicks`, and waits for the world to settle. */
function atPage(world, page) {
  const user = {
    page,
    clicks: 0,
    async click(locator, options) {
      user.clicks += 1;
      await locator.click(options);
      await world.settled();
    },
    press: (label, within = page) => user.click(within.getByRole("button", { name: label, exact: true })),
    row: (name, tracker = "#combat") =>
      page
        .locator(`${tracker} li.combatant`)
        .filter({ has: page.locator(".token-name .name", { hasText: exactly(name) }) }),
    rows: () => page.locator("#combat li.combatant:visible .token-name .name").allTextContents(),
    /** A character in an open bench or picker. */
    entry: (name, within = page) =>
      within.locator(".tact-character").filter({ has: page.locator(".tact-name", { hasText: exactly(name) }) }),
    token: (name) =>
      page.locator("#tokens [data-token-id]").filter({ has: page.locator(".nameplate", { hasText: exactly(name) }) }),
    marker: (name) =>
      user
        .token(name)
        .locator(".sprite")
        .evaluateAll((images) => images.map(({ src }) => src.match(/(\w+)\.svg/)[1])),
    hud: page.locator("#token-hud"),
    openHud: (name) => user.click(user.token(name), { button: "right" }),
    lastCard: () => page.locator("#chat .tact-card").last(),
    notices: () => page.locator(".notification").allTextContents(),
    /** Selects a token and uses one of the practice bar's helpers on it. */
    async use(helper, name) {
      await user.click(user.token(name));
      await user.press(helper, page.locator("#practice-bar"));
    },
    turn: () => page.locator("#combat li.combatant.active .token-name .name").textContent(),
    fixDice: (...results) => fixDice(page, 20, results),
    /** Reads, never writes. */
    read: (name, path) =>
      page.evaluate(
        ([name, path]) => foundry.utils.getProperty(canvas.scene.tokens.getName(name).actor, path),
        [name, path],
      ),
    standing: (name) =>
      page.evaluate((name) => game.modules.get("tact").api.standing(canvas.scene.tokens.getName(name)), name),
    /** Saves a picture under `SCREENSHOTS`, if that names a folder. */
    async photograph(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      await page.screenshot({ path: `${folder}/${name}.png` });
    },
  };
  return user;
}

/** Opens a practice table. The test fails if any page logs an error. */
export async function openPracticeTable(options) {
  const world = await openTable(options);
  const url = await world.listen(0);
  const pages = [];
  onTestFinished(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(pages.map((page) => page.close()));
    await world.close();
    expect(errors).toEqual([]);
  });
  async function join(name, pageOptions) {
    const page = await openPage(browser, url, name, pageOptions);
    page.setDefaultTimeout(20_000);
    pages.push(page);
    await page.locator("#practice-bar").waitFor();
    // Our controls load only once there is an encounter.
    await page.waitForFunction(() => !ui.combat.viewed || document.querySelector(".tact-panel"));
    await world.settled();
    return atPage(world, page);
  }
  return { world, join };
}
