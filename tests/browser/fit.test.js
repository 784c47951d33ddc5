/* global token, actor, tact */
import { expect, test } from "vitest";
import { installShorthand } from "../support/in-client.js";
import { describeOnEachSystem } from "../support/systems.js";
import { checkAccessibility } from "./support/index.js";
import { openPracticeTable, useBrowser } from "./support/play.js";
import { settle } from "./support/settle.js";

useBrowser();

/** German has our longest labels. */
const PAGE = {
  viewport: { width: 1280, height: 720 },
  beforeJoining: (page) => page.addInitScript(() => localStorage.setItem("core.language", '"de"')),
};

/** Roomier rows than the stand-in's, in Foundry's own layer. No public source gives its real sizes. */
const ROOMY = `@layer applications {
  #combat .combatant { min-height: 64px; padding: 8px; gap: 8px; line-height: 48px }
  #combat .token-name { gap: 4px; line-height: 24px }
  #combat .combatant-controls { gap: 4px; height: 28px }
  #combat .combatant-control { --button-size: 32px }
  #combat .token-initiative { flex-basis: 48px; height: 48px }
}`;

/** The rows, the pixels left under them, and whatever is cut off, covered, or too small to press. */
function measure() {
  const list = document.querySelector("#combat .combat-tracker");
  const frame = list.getBoundingClientRect();
  const shown = (selector) => [...list.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isOnTop = (each, { x, y, width, height }) =>
    each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const faulty = shown("button, input, .name, .token-effect, .tact-facts, .dcc-action-dice-pips").filter((each) => {
    const box = each.getBoundingClientRect();
    const isSmall = each.matches("button") && Math.min(box.width, box.height) < 24;
    const isCut = box.right > frame.right || (each.matches(".name") && each.scrollWidth > each.clientWidth);
    return isSmall || isCut || !isOnTop(each, box);
  });
  const rows = shown("li.combatant");
  return {
    rows: rows.length,
    spare: Math.floor(frame.bottom - rows.at(-1).getBoundingClientRect().bottom - list.scrollTop),
    faulty: faulty.map((each) => each.ariaLabel ?? `${each.className} ${each.textContent}`),
  };
}

describeOnEachSystem(
  ({ version, system, real }) => {
    test("at 1280 by 720 the GM and a player see ten rows, and every button", { timeout: 300_000 }, async () => {
      const settings = { "dcc.multipleActionDice": true, "dcc.trackActionDiceInCombat": true };
      const { world, join } = await openPracticeTable({ version, system, settings: version >= 14 ? settings : {} });
      const [gm, one] = [await join("GM", PAGE), await join("Player 1", PAGE)];
      await gm.page.evaluate(installShorthand);
      const arrange = (script) => gm.page.evaluate(`(${script})().then(() => {})`).then(() => settle(world));
      const press = (user, name, action) => user.click(user.row(name).locator(`[data-tact=${action}]`));
      async function expectFit(state, users = { gm, one }, least = 0) {
        for (const [who, user] of Object.entries(users)) {
          await user.page.mouse.move(0, 0);
          await user.page.evaluate(() => ui.notifications.clear());
          await user.photograph(`fit-${real ? "dcc" : "shaped"}-${version}-${state}-${who}`);
          const { spare, ...seen } = await user.page.evaluate(measure);
          expect.soft(seen, `${state}, for ${who}`).toEqual({ rows: 10, faulty: [] });
          expect.soft(spare, `${state}, for ${who}`).toBeGreaterThanOrEqual(least);
        }
      }

      await expectFit("preview");
      await gm.fixDice(20, 18, 16, 14, 12, 10, 8, 6, 4, 2);
      await gm.click(gm.page.locator("#combat [data-action=startCombat]"));
      await arrange(async () => {
        await game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Ada") });
        for (const { actor } of game.combat.turns) {
          await actor.update({ "system.config.actionDice": "1d20,1d14" });
          await actor.toggleStatusEffect("poison");
        }
        await tact.threaten(...[1, 2, 3, 4, 5].map((number) => token(`Beastman ${number}`)));
        await ui.combat.render();
      });
      await one.page.evaluate(() => ui.combat.render().then(() => {}));
      expect(await gm.page.locator("#combat .dcc-action-dice-pips").count()).toBe(version >= 14 ? 10 : 0);
      expect(await gm.text(gm.page.locator("#combat .tact-panel"))).toContain("Rückgängig");
      // Foundry's own header and footer may be taller than the stand-in's.
      await expectFit("crowded", { gm, one }, 80);
      const styles = await Promise.all([gm, one].map(({ page }) => page.addStyleTag({ content: ROOMY })));
      await expectFit("roomy");
      for (const style of styles) await style.evaluate((element) => element.remove());

      await one.openBench("Ada");
      expect(await one.bench("Ada")).toHaveLength(3);
      await expectFit("bench", { one });
      await press(one, "Ada", "switchOut");
      await expectFit("picker", { one });
      await one.pause();
      await press(one, "Ada", "switchOut");
      await one.openBench("Ada");

      await gm.row("Beastman 1").locator("[data-tact=tools]").focus();
      await gm.type("Shift+Tab", "Enter");
      expect(await gm.page.locator("#combat [data-tact=clearThreat]").count()).toBe(4);
      expect(await gm.focused()).toContain("Beastman 1");
      await arrange(() => actor("Ada").applyDamage(20, 1));
      expect(await one.prompt("Ada", "question").getByRole("button").count()).toBe(3);
      await expectFit("question");
      for (const { page } of [gm, one]) expect(await checkAccessibility(page, "#combat")).toEqual([]);
    });
  },
  ({ real, version }) => real || version === 14,
);
