import { gzipSync } from "node:zlib";
import { launchBrowser, openPage } from "../../tests/browser/support/index.js";
import { openTable } from "../../dev/practice/table.js";
import { median } from "./support.js";

async function open(browser, options) {
  const world = await openTable(options);
  const page = await openPage(browser, await world.listen(0));
  await world.settled();
  return { world, page, close: () => page.close().then(() => world.close()) };
}

/** What the GM's page has fetched of the module's scripts, in kB. */
async function scriptSizes({ page }) {
  const texts = await page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    const ours = urls.filter((url) => /modules\/tact\/.*\.js$/.test(url));
    return Promise.all(ours.map(async (url) => (await fetch(url)).text()));
  });
  if (texts.length === 0) throw new Error("The page lists no script of the module.");
  const total = (size) => texts.reduce((sum, text) => sum + size(text), 0) / 1000;
  return { plain: total(Buffer.byteLength), gzipped: total((text) => gzipSync(text).length) };
}

/**
 * Runs in the page: ten full renders, each with its layout. The module draws in a microtask of its own.
 * It keeps its last drawing, unless it is told that something has changed.
 */
async function timeRenders(afterChange) {
  const queue = queueMicrotask;
  let ours = 0;
  globalThis.queueMicrotask = (task) =>
    queue(() => {
      const start = performance.now();
      task();
      ours += performance.now() - start;
    });
  const start = performance.now();
  for (let render = 0; render < 10; render += 1) {
    const rendered = ui.combat.render();
    if (afterChange) Hooks.callAll("updateWorldTime", game.time.worldTime, 0, {}, game.user.id);
    await rendered;
    await new Promise((resolve) => queue(resolve));
    ui.combat.element.getBoundingClientRect();
  }
  globalThis.queueMicrotask = queue;
  return { total: performance.now() - start, ours };
}

/** Runs in the page: counts renders of any application that the module's own code asks for. */
function countOurRenders() {
  const { prototype } = foundry.applications.api.ApplicationV2;
  const { render } = prototype;
  globalThis.ourRenders = 0;
  prototype.render = function (...args) {
    const caller = new Error().stack
      .split("\n")
      .slice(2)
      .find((frame) => !/\.render /.test(frame));
    globalThis.ourRenders += Number(caller?.includes("/modules/tact/") ?? false);
    return render.apply(this, args);
  };
}

export async function* measure() {
  const browser = await launchBrowser();
  const empty = await open(browser, { world: "empty" });
  const start = await scriptSizes(empty);
  await empty.close();
  yield { what: "kB of JavaScript at start-up", value: start.plain, most: 60 };
  yield { what: "kB of that, gzipped", value: start.gzipped, most: 22 };

  const [on, off] = [await open(browser, {}), await open(browser, { modules: [] })];
  await on.page.evaluate(countOurRenders);
  for (const { page, world } of [on, off]) {
    await page.evaluate(async () => void (await (await game.combat.rollAll()).startCombat()));
    await world.settled();
  }
  const fighting = await scriptSizes(on);
  yield { what: "kB in all on the GM's page, once a fight is on", value: fighting.plain };
  yield { what: "kB of that, gzipped", value: fighting.gzipped };

  for (const afterChange of [false, true]) {
    const time = ({ page }) => page.evaluate(timeRenders, afterChange);
    const samples = [];
    for (let sample = 0; sample < 21; sample += 1) samples.push({ on: await time(on), off: await time(off) });
    yield {
      what: `the funnel's tracker render${afterChange ? " after a change" : ""}, as a multiple of that with the module off`,
      value: median(samples.map(({ on, off }) => on.total / off.total)),
      most: afterChange ? undefined : 0.9,
    };
    yield {
      what: "per cent of that render that is our script",
      value: median(samples.map(({ on }) => (100 * on.ours) / on.total)),
    };
  }

  await on.page.evaluate(async () => {
    const { api } = game.modules.get("tact");
    await api.tapOut(canvas.scene.tokens.getName("Ada"));
    await canvas.scene.tokens.getName("Beastman 1").actor.applyDamage(9, 1);
    await game.combat.nextTurn();
  });
  await on.world.settled();
  yield {
    what: "renders that we ask for in a Begin, a Tap-Out and a death",
    value: await on.page.evaluate(() => globalThis.ourRenders),
    most: 0,
  };
  await Promise.all([on.close(), off.close()]);
  await browser.close();
}
