import { expect, test } from "vitest";
import { checkAccessibility } from "../browser/support/index.js";
import { openPracticeTable, useBrowser } from "../browser/support/play.js";
import { withVerdict } from "./support.js";

useBrowser();

async function openSelfCheck(version, theme) {
  const { world, join } = await openPracticeTable({ version });
  await world.join("Player 1");
  const gm = await join("GM", { theme, permissions: ["clipboard-read", "clipboard-write"] });
  await gm.page.evaluate(() => void game.settings.sheet.render({ force: true }));
  await gm.press("Open the self-check");
  const window = gm.page.locator("#tact-self-check");
  async function run() {
    await gm.press("Run the checks", window);
    return window.getByLabel("Report").inputValue({ timeout: 60_000 });
  }
  return { gm, window, run };
}

// tests/foundry runs it in a page on 14.
test("on Foundry 13 every check passes in a page, and the report can be copied", async () => {
  const { gm, window, run } = await openSelfCheck(13, "dark");
  const rows = await gm.rows();
  await gm.photograph("self-check-before");
  const report = await run();
  expect([withVerdict(report, "FAIL"), withVerdict(report, "SKIPPED")], report).toEqual([[], ["expiry", "template"]]);
  expect(await gm.rows()).toEqual(rows);
  await gm.press("Copy the report", window);
  expect(await gm.page.evaluate(() => navigator.clipboard.readText())).toBe(report);
  expect(await checkAccessibility(gm.page, "#tact-self-check")).toEqual([]);
  await gm.photograph("self-check");
});

test("it fails the checks of a tracker, a sidebar, a HUD, a bar and a turn marker that are not as TACT expects", async () => {
  const { gm, run } = await openSelfCheck(14, "light");
  await gm.page.evaluate(() => {
    const rename = (selector) => (_app, element) => {
      for (const part of element.querySelectorAll(selector)) part.removeAttribute("class");
    };
    Hooks.on("renderCombatTracker", rename(".combatant-controls"));
    Hooks.on("renderTokenHUD", rename(".col.right, .col.left"));
    canvas.tokens.hud._onChangeForm = function () {
      return this.actor.modifyTokenAttribute("attributes.hp", 0, false, true);
    };
    Object.defineProperty(ui.sidebar, "expanded", { value: undefined });
    Object.defineProperty(ui.combat, "active", { value: true });
    const callAll = Hooks.callAll.bind(Hooks);
    Hooks.callAll = (hook, ...args) => hook === "changeSidebarTab" || callAll(hook, ...args);
    delete foundry.nue.Tour.prototype._preStep;
    Hooks.on("preUpdateCombat", (combat, _changed, options) => void (options.render ||= !combat.started));
    // 14's tracker would throw for that render.
    ui.combat._onRender = () => {};
    Hooks.on("drawToken", ({ name, renderFlags }) => name === "fallen" && (renderFlags.set = () => {}));
  });
  const report = await run();
  expect(withVerdict(report, "FAIL")).toEqual([
    "turnMarker",
    "tracker",
    "sidebar",
    "declared",
    "hud",
    "bar",
    "secondEncounter",
  ]);
  expect(report).toContain('call: ["attributes.hp",0,false,true] (expected ["attributes.hp",-3,true,true])');
  for (const fact of ["inactiveBehindChat", "changeSidebarTab", ".col.left"]) {
    expect(report).toContain(`${fact}: false (expected true)`);
  }
  await gm.photograph("self-check-failing");
});
