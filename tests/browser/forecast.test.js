import { expect, test } from "vitest";
import { checkAccessibility } from "./support/index.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const POLL = { timeout: 60_000 };

test("the GM reads the funnel's forecast, makes it as deadly as written, and sees it follow the fight", async () => {
  const { join } = await openPracticeTable({ dccPath: process.env.DCC_PATH });
  const gm = await join("GM");
  const window = gm.page.locator("#tact-forecast");
  const played = () => window.locator("[aria-busy=false]").waitFor(POLL);
  const figure = async (series, name) =>
    parseFloat(await window.locator(`tr[data-series=${series}] [data-figure=${name}] strong`).textContent());
  const change = (name) => window.locator(`tr[data-change=${name}] td`).nth(1).textContent().then(Number);
  const fetched = [];
  gm.page.on("response", (response) => response.url().endsWith(".js") && fetched.push(response.text()));

  await gm.press("Forecast");
  await played();
  await gm.photograph("forecast");
  // The simulator was not loaded until now.
  expect((await Promise.all(fetched)).some((script) => script.includes("tapsAt"))).toBe(true);
  const [deaths, written] = [await figure("with", "meanDeaths"), await figure("without", "meanDeaths")];
  expect(deaths).toBeLessThan(written / 2);
  expect(await figure("with", "meanRounds")).toBeGreaterThan(await figure("without", "meanRounds"));
  expect(await change("fewerSlots")).toBeLessThan(await change("moreSlots"));
  expect(await change("stand")).toBeGreaterThan(await change("tap"));
  expect(await window.locator("[data-part=risks] tbody tr").count()).toBe(5);
  expect(await window.locator("[data-part=gaps]").count()).toBe(0);
  const [chart, bar] = await Promise.all(
    [".tact-chart", ".tact-chart-bar"].map((part) => window.locator(part).first().boundingBox()),
  );
  // With TACT, the commonest result is that nobody dies.
  expect([bar.x, bar.y]).toEqual([expect.closeTo(chart.x, -1), expect.closeTo(chart.y, -1)]);

  await gm.press("As deadly as written");
  await played();
  await gm.photograph("forecast-offer");
  const offered = parseFloat(await window.locator(".tact-offer .tact-detail").textContent());
  expect(Math.abs(offered - written)).toBeLessThan(0.25 * written);
  await gm.press("Apply", window.locator(".tact-offer"));
  await expect.poll(() => window.locator(".tact-offer").textContent(), POLL).toContain("Leave it as it is");
  await played();
  expect(await figure("with", "meanDeaths")).toBe(offered);

  await gm.press("Table", window.locator("[data-chart=deaths]"));
  await gm.press("What it read from the sheets");
  const shares = await window.locator("[data-chart=deaths] tbody td:nth-child(2)").allTextContents();
  expect(shares.reduce((sum, text) => sum + (parseFloat(text) || 0), 0)).toBeCloseTo(100, -1);
  expect(await window.locator("[data-part=sheets] tr", { hasText: "Champion" }).innerText()).toMatch(
    /11\s+14.*Great axe d20\+2 → 1d10/s,
  );
  await gm.page.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  await gm.photograph("forecast-tables");
  expect(await checkAccessibility(gm.page, "#tact-forecast")).toEqual([]);
  expect(await window.locator(".tact-scroll").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await gm.pause();
  await gm.press("Table", window.locator("[data-chart=deaths]"));

  await gm.page.evaluate(async () => {
    const { tokens } = canvas.scene;
    await game.combat.startCombat();
    await tokens.getName("Champion").actor.items.contents[0].update({ "system.damage": "1d10 <img src=x> poison" });
    await game.modules.get("tact").api.tapOut(tokens.getName("Ada"));
  });
  await expect
    .poll(() => window.locator(".tact-headline").textContent(), POLL)
    .toMatch(/From here.* 19 still fighting/);
  await played();
  await window.locator(".tact-scroll").evaluate((list) => list.scrollTo(0, 0));
  await gm.photograph("forecast-during");
  expect(await window.locator("[data-part=gaps]").innerText()).toContain("“1d10 <img src=x> poison” cannot be read");
  // The Door's setting no longer applies to this fight.
  expect(await window.locator("[data-part=changes]").innerText()).not.toContain("Door");

  const player = await join("Player 1");
  await player.photograph("forecast-player");
  expect(await player.page.locator(".tact-panel").count()).toBe(1);
  expect(await player.page.locator("[data-tact=forecast], #tact-forecast").count()).toBe(0);
  expect(await player.page.locator("body").textContent()).not.toMatch(/forecast/i);

  // Each slice of work ends by waiting on a timer, so a closed window that kept playing would keep setting them.
  const slicesAfterClosing = await gm.page.evaluate(async () => {
    const app = foundry.applications.instances.get("tact-forecast");
    app.element.querySelector("[data-goal=dangerous]").click();
    await app.close({ animate: false });
    const [wait, stacks] = [setTimeout, []];
    globalThis.setTimeout = (...args) => (stacks.push(new Error().stack), wait(...args));
    for (let tick = 0; tick < 10; tick += 1) await new Promise((resolve) => wait(resolve));
    return stacks.filter((stack) => stack.includes("/modules/tact/")).length;
  });
  expect(slicesAfterClosing).toBe(0);
});
