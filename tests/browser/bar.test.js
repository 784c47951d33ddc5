import { expect, test } from "vitest";
import { checkAccessibility } from "./support/index.js";
import { useSharedTable } from "./support/shared-table.js";

const deal = useSharedTable();

const barOf = ({ page }) => page.locator(".tact-bar");

test("a player finishes a fight from the bar, with the sidebar closed throughout", async () => {
  const { gm, a, b, arrange, damage } = await deal({ begin: false });
  const bar = barOf(a);
  await a.collapseSidebar();
  expect(await bar.count()).toBe(0);
  await arrange(() => game.combat.startCombat());
  expect(await a.text(bar)).toMatch(/Round 1: your turn End Turn A1 /);
  expect([await barOf(b).count(), await barOf(gm).count()]).toEqual([0, 0]);

  await a.click(bar.locator(".tact-inline .tact-fold"));
  expect(await bar.locator(".tact-character .tact-name").allTextContents()).toEqual(["A2", "A3"]);
  await a.photograph("bar-bench");
  await a.click(bar.locator(".tact-inline .tact-fold"));
  await a.type("Shift+X", "Enter");
  expect([await a.standings("A1", "A2"), await gm.turn()]).toEqual([["passive", "active"], "G1"]);

  await damage("A2", 9);
  expect(await a.text(bar)).toMatch(/Round 1 A2 .*Tap out, or stand\?.*55% to survive/);
  expect([await checkAccessibility(a.page, ".tact-bar"), await a.page.locator(".tact-reminder").count()]).toEqual([
    [],
    0,
  ]);
  await a.photograph("bar-question");
  await a.press("Stand", bar);
  await damage("A2", 1);
  await gm.fixDice(5);
  await a.pause();
  await a.click(bar.locator("[data-tact=roll]"));
  await a.pause();
  await a.press("Tap-Out", bar);
  expect(await a.standing("A2")).toBe("tapped");

  await arrange(() => game.combat.nextRound());
  await a.pause();
  await a.press("End Turn", bar);
  expect(await gm.turn()).toBe("G1");
  expect(await a.page.evaluate(() => ui.sidebar.expanded)).toBe(false);
  await arrange(() => game.combat.delete());
  expect(await bar.count()).toBe(0);
});

test("the bar hands a question on while collapsed, stays where it is dragged, gives way to a tracker, and gives the GM Undo", async () => {
  const { gm, a, arrange, damage } = await deal();
  const bar = barOf(a);
  await a.showTab("journal");
  await a.click(bar.locator(".tact-bar-head .tact-fold"));
  await damage("A1", 9);
  expect(await a.text(bar)).toMatch(/^\s*Round 1: your turn End Turn\s*$/);
  await a.photograph("bar-collapsed");
  await a.press("Stand", a.page.locator(".tact-reminder"));
  // Dragged into the corner and opened, it must still show all of itself.
  const { width, height } = a.page.viewportSize();
  await bar.locator(".tact-grip").hover();
  await a.page.mouse.down();
  await a.page.mouse.move(width - 1, height - 1);
  await a.page.mouse.up();
  await a.click(bar.locator(".tact-bar-head .tact-fold"));
  const dragged = await bar.boundingBox();
  const gaps = [width - dragged.x - dragged.width, height - dragged.y - dragged.height].map(Math.round);
  expect([gaps, await bar.evaluate((bar) => bar.scrollHeight - bar.clientHeight)]).toEqual([[10, 8], 0]);
  await a.page.evaluate(() => ui.combat.renderPopout().then(() => {}));
  expect(await bar.count()).toBe(0);
  await a.page.evaluate(() => ui.combat.popout.close().then(() => {}));
  expect(await bar.boundingBox()).toEqual(dragged);

  await gm.showTab("chat");
  expect(await barOf(gm).count()).toBe(0);
  await gm.collapseSidebar();
  await arrange(() => game.combat.nextTurn());
  await damage("G1", 9);
  expect(await gm.text(barOf(gm))).toContain("G3");
  await gm.photograph("bar-gm");
  await gm.press("Undo", barOf(gm));
  expect(await gm.standings("G1", "G3")).toEqual(["active", "passive"]);
});
