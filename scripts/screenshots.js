import { mkdirSync } from "node:fs";
import path from "node:path";
import { ensureBrowser } from "./browser.js";
import { ensureInstalled } from "./support/install.js";
import { build, ROOT, whenRun } from "./support/shell.js";

const FOLDER = path.join(ROOT, "docs/images");
const PAGE = { viewport: { width: 1400, height: 860 }, reducedMotion: "reduce" };

/** The practice bar, tooltips and passing notices are no part of what the pictures show. */
const CLUTTER = "#practice-bar, #tooltip, .notification { display: none !important; }";

const shoot = (subject, name) => subject.screenshot({ path: path.join(FOLDER, `${name}.png`), style: CLUTTER });

/** Plays the practice funnel far enough to have something to show. */
async function photograph({ gm, one, two, fixDice }) {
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
  await shoot(one.page, "table");
  await shoot(one.row("Bram"), "player");

  await gm.use("Deal 1 damage", "Edda");
  await gm.page.mouse.move(0, 0);
  await shoot(gm.page, "gm");
  await gm.fixDice(3);
  await two.press("Roll", two.row("Edda"));
  await one.press("Tap-Out", one.prompt("Bram", "question"));
  await gm.press("End Combat");
  await gm.press("Yes");
  const aftermath = gm.page.locator("#tact-aftermath");
  await fixDice(gm.page, 10, [3]);
  await gm.press("Roll the fate of Bram", aftermath);
  await shoot(aftermath, "aftermath");
}

whenRun(import.meta.url, async () => {
  ensureInstalled();
  build();
  ensureBrowser();
  // Imported late, since they need the packages installed above.
  const { openTable } = await import("../tests/practice/table.js");
  const { fixDice, launchBrowser } = await import("../tests/browser/support/index.js");
  const { joinTable } = await import("../tests/browser/support/user.js");

  mkdirSync(FOLDER, { recursive: true });
  const [world, browser] = [await openTable(), await launchBrowser()];
  try {
    const room = { world, url: await world.listen(0) };
    for (const player of [3, 4]) await world.join(`Player ${player}`);
    const [gm, one, two] = await Promise.all(
      ["GM", "Player 1", "Player 2"].map((name) => joinTable(browser, room, name, PAGE)),
    );
    await photograph({ gm, one, two, fixDice });
  } finally {
    await browser.close();
    await world.close();
  }
  console.log(`Wrote the pictures in ${FOLDER}.`);
});
