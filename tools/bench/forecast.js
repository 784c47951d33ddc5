/* global sameDice */
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { openTable } from "../../dev/practice/table.js";
import { BEASTMEN, PEASANTS } from "../../dev/practice/worlds/funnel-cast.js";
import { launchBrowser, openPage } from "../../tests/browser/support/index.js";
import { median } from "./support.js";

/** The practice funnel as plain data, `times` over, in five seats for each of `tables`. */
function funnel(times = 1, tables = 1) {
  const copies = (make) => Array.from({ length: times }, (_, copy) => make(copy)).flat();
  const party = copies((copy) =>
    PEASANTS.map(({ name, hp, damage, scores, seat }) => ({
      ...{ name: `${name} ${copy}`, hp, ac: 10, attack: 0, damage, initiative: 0, stamina: scores.sta },
      seat: seat + 5 * (copy % tables),
    })),
  );
  const foes = copies((copy) => [
    ...Array.from({ length: BEASTMEN }, (_, index) => ({
      name: `${copy} ${index}`,
      hp: 3,
      ac: 12,
      attack: 0,
      damage: "1d6",
    })),
    { name: `Champion ${copy}`, hp: 11, ac: 14, attack: 2, damage: "1d10" },
  ]);
  return {
    seats: Array.from({ length: 5 * tables }, (_, seat) => party.filter((each) => each.seat === seat)),
    foes: foes.map((foe) => ({ ...foe, initiative: 1 })),
  };
}

/** The rules, with the driver that the same-dice test plays them by, as a script for the page. */
async function rulesScript() {
  const entry = fileURLToPath(new URL("../../tests/rules/forecast/same-dice.ts", import.meta.url));
  const lib = { entry, name: "sameDice", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { write: false, lib } });
  return output[0].code;
}

/** Runs in the page: the milliseconds that `play` takes for one fight, once warm. */
function timeRules(table) {
  const dice = (faces) => 1 + Math.floor(Math.random() * faces);
  const playTen = () => {
    const start = performance.now();
    for (let fight = 0; fight < 10; fight += 1) new sameDice.RulesFight(table).play(dice, sameDice.atRandom(dice));
    return (performance.now() - start) / 10;
  };
  return Math.min(playTen(), playTen(), playTen());
}

/** Runs in the page: the best of three forecasts, pauses included. */
async function timeForecast(table) {
  const runs = [];
  for (let run = 0; run < 3; run += 1) {
    const start = performance.now();
    const { fights, meanTurns } = await game.modules.get("tact").api.forecast(table ?? game.combat);
    const ms = performance.now() - start;
    runs.push({ ms, perFight: ms / fights, perTurn: ms / fights / meanTurns });
  }
  return runs.sort((a, b) => a.ms - b.ms)[0];
}

/** Runs in the page: opens the window with nothing loaded, picks a goal, and waits for all of it. */
async function timeWindow() {
  const until = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector(selector) && resolve(observer.disconnect()));
      observer.observe(document.body, { childList: true, subtree: true });
    });
  const start = performance.mark("forecast").startTime;
  document.querySelector("[data-tact=forecast]").click();
  await until("#tact-forecast .tact-figures");
  const first = performance.now() - start;
  document.querySelector("#tact-forecast [data-goal=written]").click();
  await until("#tact-forecast [aria-busy=false] .tact-offer");
  return { first, all: performance.now() - start };
}

/** In milliseconds, on the thread that set `timeWindow`'s mark. */
function longestTaskIn(trace) {
  const events = JSON.parse(trace).traceEvents;
  const { pid, tid } = events.find(({ name }) => name === "forecast");
  const tasks = events.filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith("RunTask"));
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}

export async function* measure() {
  const [browser, world] = [await launchBrowser(), await openTable()];
  const page = await openPage(browser, await world.listen(0));
  await page.locator("[data-tact=forecast]").waitFor();
  await world.settled();

  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  const { first, all } = await page.evaluate(timeWindow);
  const longest = longestTaskIn(await browser.stopTracing());
  yield { what: "ms from pressing Forecast to its first figures", value: first, most: 250 };
  yield { what: "ms until every comparison and an offer are done", value: all };
  yield { what: "ms of the page's longest task meanwhile", value: longest, most: 50 };
  yield { what: "ms for 10,000 fights of the funnel", value: (await page.evaluate(timeForecast)).ms, most: 2000 };

  await page.addScriptTag({ content: await rulesScript() });
  const [rules, small] = [await page.evaluate(timeRules, funnel()), await page.evaluate(timeForecast, funnel())];
  yield { what: "ms for one such fight through `play`", value: rules };
  yield {
    what: "the forecast's time for a fight, in thousandths of that",
    value: (1000 * small.perFight) / rules,
    most: 5,
  };

  for (const [what, tables] of [
    ["rosters ten times as long", 1],
    ["ten times the seats", 10],
  ]) {
    // In pairs, because a shared machine's speed drifts from second to second.
    const perTurn = async (table) => (await page.evaluate(timeForecast, table)).perTurn;
    const ratios = [];
    for (let pair = 0; pair < 7; pair += 1)
      ratios.push((await perTurn({ ...funnel(10, tables), fights: 1000 })) / (await perTurn(funnel())));
    yield { what: `its time per turn with ${what}, as a multiple`, value: median(ratios), most: 1.2 };
  }
  await page.close();
  await Promise.all([world.close(), browser.close()]);
}
