import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ensureBrowser } from "./browser.js";
import { ensureInstalled } from "./support/install.js";
import { build, ROOT, whenRun } from "./support/shell.js";

const FOLDER = path.join(ROOT, "docs/images");
const PAGE = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" };

/** The practice bar, tooltips and passing notices are no part of what the pictures show. */
const CLUTTER = "#practice-bar, #tooltip, .notification { display: none !important; }";

/** Runs in the page. Coarser colours flatten the map's gradients, which are most of a PNG's weight. */
async function flattenMap(base64) {
  const STEP = 16;
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  const sheet = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const context = sheet.getContext("2d", { alpha: false });
  const { x, y, width, height } = document.getElementById("scene").getBoundingClientRect();
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(x, y, width, height);
  pixels.data.set(pixels.data.map((value) => Math.round(value / STEP) * STEP));
  context.putImageData(pixels, x, y);
  return sheet.toDataURL("image/png").split(",")[1];
}

const fileOf = (name) => path.join(FOLDER, `${name}.png`);

const shoot = (part, name) => part.screenshot({ path: fileOf(name), style: CLUTTER });

async function shootPage(page, name) {
  const style = await page.addStyleTag({ content: CLUTTER });
  const picture = await page.screenshot();
  writeFileSync(fileOf(name), await page.evaluate(flattenMap, picture.toString("base64")), "base64");
  await style.evaluate((element) => element.remove());
}

/** Plays the practice funnel far enough to have something to show. */
async function photograph({ gm, one, two, fixDice }) {
  await gm.press("Forecast");
  const forecast = gm.page.locator("#tact-forecast");
  await gm.press("Dangerous", forecast);
  await forecast.locator("[aria-busy=false] .tact-offer").waitFor();
  await gm.page.mouse.move(0, 0);
  await shoot(forecast, "forecast");
  await gm.click(forecast.locator("[data-action=close]"));
  await gm.press("Seating");
  await shoot(gm.page.locator("#tact-seating"), "seating");
  await gm.click(gm.page.locator("#tact-seating [data-action=close]"));
  await gm.fixDice(20, 16, 12, 8, 4, 17, 13, 9, 5, 2);
  await gm.press("Begin Combat");
  await gm.use("Deal 3 damage", "Beastman 4");
  await gm.use("Poison (3 rounds)", "Ada");
  await one.press("Switch-Out", one.row("Ada"));
  await one.press("Step in", one.entry("Bram"));
  await gm.use("Deal 8 damage", "Ivo");
  await gm.press("Tap-Out", gm.prompt("Ivo", "question"));
  await gm.use("Deal 8 damage", "Edda");
  await two.press("Stand", two.row("Edda"));
  await gm.use("Deal 1 damage", "Edda");
  await gm.fixDice(7);
  await two.press("Roll", two.row("Edda"));
  await gm.use("Deal 8 damage", "Bram");
  await one.openBench("Bram");
  await one.page.mouse.move(0, 0);
  await shootPage(one.page, "table");
  await shoot(one.row("Bram"), "player");

  await gm.use("Deal 1 damage", "Edda");
  await gm.page.mouse.move(0, 0);
  await shoot(gm.page.locator("#sidebar"), "gm");
  await gm.fixDice(3);
  await two.press("Roll", two.row("Edda"));
  await one.press("Next in", one.entry("Cora"));
  await one.press("Tap-Out", one.prompt("Bram", "question"));
  await gm.press("End Combat");
  await gm.press("Yes");
  const aftermath = gm.page.locator("#tact-aftermath");
  await fixDice(gm.page, 10, [3]);
  await gm.press("Roll the fate of Bram", aftermath);
  await shoot(aftermath, "aftermath");
}

async function photographParty(gm) {
  const board = gm.page.locator("#tact-seating");
  await gm.press("Party board", gm.page.locator("#combat"));
  await gm.click(board.getByLabel("Give ownership with the seat"));
  await board.getByLabel("How many to deal").selectOption("4");
  await gm.press("Deal them out");
  await shoot(board, "party");
}

whenRun(import.meta.url, async () => {
  ensureInstalled();
  build();
  ensureBrowser();
  // Imported late, since they need the packages installed above.
  const { openTable } = await import("../dev/practice/table.js");
  const { fixDice, launchBrowser } = await import("../tests/browser/support/index.js");
  const { serve } = await import("../tests/browser/support/settle.js");
  const { joinTable } = await import("../tests/browser/support/user.js");

  mkdirSync(FOLDER, { recursive: true });
  const [world, adventure] = [await openTable(), await openTable({ world: "adventure" })];
  const browser = await launchBrowser();
  try {
    const room = await serve(world);
    for (const player of [3, 4]) await world.join(`Player ${player}`);
    const [gm, one, two] = await Promise.all(
      ["GM", "Player 1", "Player 2"].map((name) => joinTable(browser, room, name, PAGE)),
    );
    await photograph({ gm, one, two, fixDice });
    await photographParty(await joinTable(browser, await serve(adventure), "GM", PAGE));
  } finally {
    await browser.close();
    await Promise.all([world.close(), adventure.close()]);
  }
  console.log(`Wrote the pictures in ${FOLDER}.`);
});
