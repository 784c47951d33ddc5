import axe from "axe-core";
import { chromium } from "playwright-core";
import { findBrowser } from "../../../scripts/browser.js";

const LOOPBACK_ONLY = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export async function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found. Run `node scripts/browser.js` to get one.");
  return chromium.launch({ executablePath, args: [...LOOPBACK_ONLY, "--disable-lcd-text"] });
}

/**
 * Joins the world at `url` in a browser context of its own, which closes with the page. Resolves once the game is ready.
 * New chat messages show only a pip, since a card would cover the map for a time. `chat: "cards"` shows the cards too.
 * `beforeJoining` is given the blank page. `page.errors` collects console errors, failed requests and uncaught exceptions.
 */
export async function openPage(
  browser,
  url,
  userName = "GM",
  { theme = "dark", chat = "pip", beforeJoining, ...contextOptions } = {},
) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...contextOptions });
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") page.errors.push(`${message.text()} (${message.location().url})`);
  });
  await beforeJoining?.(page);
  await page.goto(new URL(`/?${new URLSearchParams({ user: userName, theme, chat })}`, url).href);
  try {
    await page.locator("body[data-table]").waitFor({ state: "attached", timeout: 110_000 });
    if (await page.locator("body[data-table=failed]").count())
      throw new Error(await page.textContent("#table-status strong"));
  } catch (cause) {
    await page.close();
    throw new Error([`${userName} could not join: ${cause.message}`, ...page.errors].join("\n"), { cause });
  }
  return page;
}

/** Clicks a tab of the sidebar: "chat", "combat", "actors" or "journal". That expands the sidebar too. */
export const showTab = (page, name) => page.click(`#sidebar-tabs [data-tab=${name}]`);

/** Fixes the next dice that this page rolls, each read as a die of `faces` sides. Calls queue up; then chance returns. */
export function fixDice(page, faces, results) {
  const impossible = results.find((result) => !Number.isInteger(result) || result < 1 || result > faces);
  if (impossible !== undefined) throw new RangeError(`A d${faces} cannot show ${impossible}.`);
  return page.evaluate(
    (draws) => {
      const chance = CONFIG.Dice.randomUniform;
      if (chance.queue) return void chance.queue.push(...draws);
      CONFIG.Dice.randomUniform = Object.assign(() => draws.shift() ?? chance(), { queue: draws });
    },
    results.map((result) => 1 - (result - 0.5) / faces),
  );
}

/** Runs axe on the page or a part of it. Gives one line for each violation, so expect `[]`. */
export async function checkAccessibility(page, selector = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((part) => window.axe.run(part, { resultTypes: ["violations"] }), selector);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}
