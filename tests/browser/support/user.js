import { mkdirSync } from "node:fs";
import { fixDice, openPage, showTab } from "./index.js";
import { settle, watchImports } from "./settle.js";

const exactly = (text) => new RegExp(`^\\s*${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}\\s*$`);

/** A user at a page. Every action is a click or typing, is counted in `clicks`, and waits for the world to settle. */
function atPage(world, page) {
  const user = {
    page,
    clicks: 0,
    /** Changes of tab are not counted. */
    async click(locator, options) {
      user.clicks += 1;
      await user.lookingAt(locator, () => locator.click(options).then(() => settle(world)));
    },
    /** The text as it is shown, on one line. */
    text: async (locator) => (await user.lookingAt(locator, () => locator.innerText())).replace(/\s+/g, " "),
    /** Runs `act`, on the chat tab if `locator` is under `#chat`. */
    lookingAt: (locator, act) => (/#chat(?![\w-])/.test(String(locator)) ? user.onTab("chat", act) : act()),
    /** Shows a tab of the sidebar. A page starts on "combat". */
    showTab: (name) => showTab(page, name),
    /** Runs `act` on a tab, and goes back to the tab before. A collapsed sidebar stays collapsed, so `act` may fail. */
    async onTab(name, act) {
      const before = await page.evaluate(() => ui.sidebar.expanded && ui.sidebar.tabGroups.primary);
      if (!before || before === name) return act();
      await user.showTab(name);
      const result = await act();
      await user.showTab(before);
      return result;
    },
    collapseSidebar: () => page.click("#sidebar-tabs [data-action=toggleState][aria-expanded=true]"),
    /** Presses keys, one after another. */
    async type(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await settle(world);
      }
    },
    /** Moves this page's clock on, as if the user had paused. A quick second click on one spot is ignored otherwise. */
    pause: (ms = 2000) =>
      page.evaluate((ms) => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + ms;
      }, ms),
    /** Runs `act` with this page's clock stopped, so that only `pause` moves it. */
    async withClockStopped(act) {
      await page.evaluate(() => {
        const now = performance.now();
        performance.now = () => now;
      });
      try {
        await act();
      } finally {
        await page.evaluate(() => {
          const ahead = performance.now() - Performance.prototype.now.call(performance);
          performance.now = () => Performance.prototype.now.call(performance) + ahead;
        });
      }
    },
    /** The accessible name of whatever has the focus. */
    focused: () => page.evaluate(() => document.activeElement.ariaLabel),
    /** How many clicks `act` takes. */
    async counting(act) {
      const before = user.clicks;
      await act();
      return user.clicks - before;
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
    openBench: (name) => user.click(user.row(name).locator(".tact-fold")),
    bench: (name) => user.row(name).locator(".tact-character .tact-name").allTextContents(),
    prompt: (name, kind) => user.row(name).locator(`[data-prompt=${kind}]`),
    details: page.locator(".tact-details"),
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
    async select(first, ...others) {
      await user.click(user.token(first));
      for (const name of others) await user.click(user.token(name), { modifiers: ["Shift"] });
    },
    /** Attacks the nearest opponent. `damage` is read as a d20, so 1 is the die's least and 20 its most. */
    async attack(name, { toHit, damage }) {
      await user.fixDice(toHit, damage);
      await user.use("Attack target", name);
    },
    async toggleStatus(name, status) {
      await user.openHud(name);
      await user.press("Status Effects", user.hud);
      await user.click(user.hud.locator(`[data-status-id=${status}]`));
      await user.type("Escape");
    },
    standings: (...names) => Promise.all(names.map((name) => user.standing(name))),
    turn: () => page.locator("#combat li.combatant.active .token-name .name").textContent(),
    async passTurnTo(name) {
      for (let turns = 0; (await user.turn()) !== name; turns += 1) {
        if (turns > 12) throw new Error(`The turn never came to ${name}.`);
        await user.press("Next Turn");
      }
    },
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

/** The second argument comes from `serve`. */
export async function joinTable(browser, { world, url }, name, pageOptions) {
  const beforeJoining = (page) => watchImports(world, page).then(() => pageOptions?.beforeJoining?.(page));
  const page = await openPage(browser, url, name, { ...pageOptions, beforeJoining });
  page.setDefaultTimeout(30_000);
  await page.locator("#practice-bar").waitFor();
  // Our controls load only once there is an encounter.
  await page.waitForFunction(() => !ui.combat.viewed || document.querySelector(".tact-panel"));
  await settle(world);
  return atPage(world, page);
}
