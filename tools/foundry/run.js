import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { Problem } from "../../scripts/support/shell.js";
import { playFight } from "./fight.js";
import { describeWorld, reasonsToRefuse } from "./guard.js";
import { makePlayer, markMessages, readWorld, removeWhatWasMade, restore } from "./in-page.js";
import { Report } from "./report.js";
import { clearScreen, expectSoon, join, launchConfined, waitForGame } from "./session.js";

const SELF_CHECK_MS = 600_000;

/** Ends a run whose later steps depend on one that failed. */
class Stop extends Error {}

async function selfCheck(gm) {
  await clearScreen(gm);
  await gm.evaluate(async () => void (await new (game.settings.menus.get("tact.selfCheck").type)().render(true)));
  await gm.click("#tact-self-check [data-action=run]");
  const text = await gm.locator("#tact-self-check textarea").inputValue({ timeout: SELF_CHECK_MS });
  if ((await gm.getAttribute("#tact-self-check .tact-verdict", "data-failed")) !== "false") throw new Error(text);
  return text;
}

/** The self-check cannot test this, since it cannot open a tab. */
async function secondTab(gm) {
  const tab = await gm.context().newPage();
  try {
    await tab.goto(gm.url());
    await waitForGame(tab);
    await tab.evaluate(() => void game.socket.on("module.tact", (_data, sender) => (globalThis.heardFrom = sender)));
    const gmId = await gm.evaluate(() => (game.socket.emit("module.tact", { kind: "ping" }), game.user.id));
    await expectSoon(tab, () => globalThis.heardFrom, null, gmId);
  } finally {
    await tab.close();
  }
}

async function cleanUp(gm, before) {
  await clearScreen(gm);
  await gm.evaluate(removeWhatWasMade);
  await gm.evaluate(restore, before);
  const after = await gm.evaluate(readWorld, before);
  const left = after.uuids.filter((uuid) => !before.uuids.includes(uuid));
  if (left.length > 0) throw new Error(`These are new, and were left in the world:\n${left.join("\n")}`);
  const changed = Object.keys(before).filter((key) => !isDeepStrictEqual(after[key], before[key]));
  const describe = (key) => `${key} was ${JSON.stringify(before[key])}, and is now ${JSON.stringify(after[key])}.`;
  if (changed.length > 0) throw new Error(changed.map(describe).join("\n"));
}

async function testWorld({ gm, joinAs, report, signal }) {
  const pages = { gm };
  async function attempt(title, act, shown = pages) {
    try {
      await report.add("PASS", title, await act(), shown);
      return true;
    } catch (error) {
      await report.add("FAIL", title, error.message, pages);
      return false;
    }
  }
  async function step(title, act, reasonToSkip) {
    signal?.throwIfAborted();
    if (reasonToSkip) await report.add("SKIPPED", title, reasonToSkip);
    else if (!(await attempt(title, act))) throw new Stop();
  }

  await gm.evaluate(markMessages);
  // An earlier run may have been killed.
  await gm.evaluate(removeWhatWasMade);
  const before = await gm.evaluate(readWorld);
  try {
    let playerId;
    await step("A new player joins", async () => {
      const password = randomUUID();
      const { id, name } = await gm.evaluate(makePlayer, password);
      [playerId, pages.player] = [id, await joinAs([name], password)];
    });
    await attempt("The self-check passes", () => selfCheck(gm), { gm });
    await playFight(step, { ...pages, playerId });
  } catch (error) {
    if (!(error instanceof Stop)) await report.add("FAIL", "The run reaches its end", error.message);
  }
  await pages.player?.context().close();
  delete pages.player;
  await attempt("Everything that the run made is removed", () => cleanUp(gm, before), { gm });
  // Last, since a GM's new tab may take over as the referee.
  if (!signal?.aborted) await attempt("A socket message reaches the GM's other tab", () => secondTab(gm), {});
  const ours = [...report.errors].filter((error) => /modules\/tact\/|TACT \|/.test(error));
  await report.add(ours.length > 0 ? "FAIL" : "PASS", "TACT logs no error", ours.join("\n"));
}

/** Tests the world at `url`, and saves a report in `folder`. Throws a Problem, having changed nothing, if it may not. */
export async function runInWorld({ url, gmName, password, folder, log, signal }) {
  const browser = await launchConfined(url);
  const report = new Report({ url, folder, log });
  const onError = (error) => report.errors.add(error);
  const joinAs = (names, password) => join(browser, url, { names, password, onError });
  try {
    const gm = await joinAs(gmName ? [gmName] : ["Gamemaster", "GM"], password);
    const reasons = reasonsToRefuse(await gm.evaluate(describeWorld));
    if (reasons.length > 0) {
      throw new Problem(["The test does not run in this world, and made nothing in it:", ...reasons].join("\n  - "));
    }
    await testWorld({ gm, joinAs, report, signal });
    return { file: report.save(), summary: report.summary, failed: report.failed };
  } finally {
    await browser.close();
  }
}
