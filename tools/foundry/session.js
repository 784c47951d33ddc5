import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { ensureBrowser } from "../../scripts/browser.js";
import { Problem } from "../../scripts/support/shell.js";

/** Foundry draws its map in software here, which is slow. */
const PATIENCE_MS = 90_000;
const LOGIN_MS = 30_000;
const POLL_MS = 100;

/** A browser that can reach only this address's host and port, even by a redirect or a script. */
export function launchConfined(url) {
  const { hostname, port, protocol } = new URL(url);
  const server = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  const confined = [`--host-resolver-rules=MAP ${server} ${server}, MAP * ~NOTFOUND`, "--no-proxy-server"];
  return chromium.launch({
    executablePath: ensureBrowser(),
    args: [...confined, "--disable-quic", "--enable-unsafe-swiftshader"],
    // The run has to clean up before the browser closes.
    handleSIGINT: false,
    handleSIGTERM: false,
  });
}

/** Waits for the game, then puts away what Foundry and systems show a new user, which would take the clicks. */
export async function waitForGame(page) {
  await page.waitForFunction(() => globalThis.game?.ready && ui.combat?.rendered, null, { polling: POLL_MS });
  await clearScreen(page);
}

export const clearScreen = (page) =>
  page.evaluate(async () => {
    foundry.nue.Tour.activeTour?.exit();
    ui.notifications.clear();
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

async function chooseUser(page, names) {
  const list = page.locator("select[name=userid]");
  await list.waitFor({ timeout: LOGIN_MS }).catch(() => {
    throw new Problem(`There is no join page at ${page.url()}. Launch the scratch world first.`);
  });
  const users = await list.evaluate(({ options }) =>
    [...options].map(({ text, value, disabled }) => ({ name: text.trim(), value, disabled })),
  );
  const user = users.find(({ name }) => names.includes(name));
  if (!user) throw new Problem(`The world has no user "${names[0]}". Set FOUNDRY_GM to its Gamemaster's name.`);
  if (user.disabled) throw new Problem(`${user.name} is already logged in. Close that window, and try again.`);
  await list.selectOption(user.value);
  return user.name;
}

/** Logs in through the join page, as the first of `names` that it lists. `onError` gets each error that the page logs. */
export async function join(browser, url, { names, password, onError }) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  page.on("pageerror", (error) => onError(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") onError(`${message.text()} (${message.location().url})`);
  });
  const response = await page.goto(`${url}join`).catch((error) => {
    const cause = /net::\w+/.exec(error.message)?.[0] ?? "no answer";
    throw new Problem(`${url}join cannot be opened (${cause}). Is Foundry running at exactly that address?`);
  });
  if (!response.ok()) throw new Problem(`${url}join answered ${response.status()}. Is that Foundry's address?`);
  const name = await chooseUser(page, names);
  await page.fill("input[name=password]", password);
  await page.click("button[name=join]");
  const hasLeft = ({ pathname }) => !pathname.endsWith("/join");
  await page.waitForURL(hasLeft, { waitUntil: "commit", timeout: LOGIN_MS }).catch(() => {
    throw new Problem(`${name} was not let in. If that user has a password, set FOUNDRY_PASSWORD.`);
  });
  await waitForGame(page);
  return page;
}

/** Runs `read` in the page until it gives `wanted`. Real Foundry cannot tell us when it has settled. */
export async function expectSoon(page, read, argument, wanted) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const seen = await page.evaluate(read, argument);
    if (isDeepStrictEqual(seen, wanted)) return;
    if (Date.now() > deadline) throw new Error(`Expected ${JSON.stringify(wanted)}, but saw ${JSON.stringify(seen)}.`);
    await sleep(POLL_MS);
  }
}
