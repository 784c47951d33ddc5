import { describe, expect, test } from "vitest";
import { fixDice, showTab } from "../../browser/support/index.js";

const names = (page, root = "#combat") => page.locator(`${root} li.combatant .token-name > .name`).allTextContents();

export const sidebarSpecs = (table) =>
  describe("the sidebar", () => {
    // Source: API docs, Sidebar and the hooks collapseSidebar and changeSidebarTab; Nimble, for the tabs' markup.
    test("it starts collapsed on chat, shows one tab at a time, and calls a hook for each change", async () => {
      const { gm } = table;
      const inView = () =>
        gm
          .locator("#sidebar .sidebar-tab:visible")
          .evaluateAll((tabs) => tabs.filter((tab) => tab.getBoundingClientRect().x < innerWidth).map(({ id }) => id));
      await gm.evaluate(() => {
        window.calls = [];
        Hooks.on("collapseSidebar", (sidebar, collapsed) => window.calls.push(collapsed));
        Hooks.on("changeSidebarTab", ({ tabName }) => window.calls.push(tabName));
      });
      expect([await inView(), await gm.evaluate(() => ui.chat.active)]).toEqual([[], true]);
      await showTab(gm, "journal");
      expect(await inView()).toEqual(["journal"]);
      await gm.click("#sidebar-tabs [data-action=toggleState]");
      expect(await inView()).toEqual([]);
      for (const page of [gm, table.player]) await page.evaluate(() => ui.combat.activate());
      expect(await inView()).toEqual(["combat"]);
      expect(await gm.evaluate(() => window.calls)).toEqual([false, "journal", true, "combat", false]);
    });

    // Source: Draw Steel's tracker templates, which follow core's structure.
    test("the tracker lists names as text, and keeps hidden combatants from players", async () => {
      expect(await names(table.gm)).toEqual(["<b>Ada</b>", "Rat", "Lurker"]);
      expect(await names(table.player)).toEqual(["<b>Ada</b>", "Rat"]);
    });

    // Source: Draw Steel's footer.hbs, whose actions are the names of Combat methods.
    test("the GM begins, the owner ends their turn, and the pop-out follows", async () => {
      const { gm, player, world } = table;
      await gm.getByLabel("Pop Out Tracker").click();
      await gm.locator("#combat").getByText("Begin Combat").click();
      await player.getByText("End Turn").click();
      await world.settled();
      expect(await player.getByText("End Turn").count()).toBe(0);
      expect(await gm.locator("#combat-popout .combatant.active .name").textContent()).toBe("Rat");
      await gm.evaluate(async () => void (await ui.combat.popout.close()));
    });

    // Source: Draw Steel's combat-tracker.mjs, which adds a .combat-control with no action of its own behind it.
    test("an unknown action on a combat control is called on the Combat", async () => {
      const called = await table.gm.evaluate(() => {
        const footer = ui.combat.element.querySelector(".combat-controls");
        footer.insertAdjacentHTML("beforeend", '<button class="combat-control" data-action="sing">Sing</button>');
        return new Promise((resolve) => {
          ui.combat.viewed.sing = () => resolve(true);
          footer.lastElementChild.click();
          footer.lastElementChild.remove();
          resolve(false);
        });
      });
      expect(called).toBe(true);
    });

    // Source: DCC's docs/dev/V14.md, on context menus.
    test("a menu hook that is registered after the first render adds nothing", async () => {
      await table.gm.evaluate(() =>
        Hooks.on("getCombatantContextOptions", (app, entries) => entries.push({ label: "Late" })),
      );
      await table.gm.locator("#combat .combatant .name").first().click({ button: "right" });
      const labels = await table.gm.locator(".context-item").allTextContents();
      expect(labels).toEqual(["Clear Initiative", "Reroll Initiative", "Remove Combatant"]);
      await table.gm.keyboard.press("Escape");
    });

    // Source: DCC, which decorates its cards in renderChatMessageHTML.
    test("a whisper reaches only its recipients, and each render of it calls the hook", async () => {
      const { gm, player, world } = table;
      await gm.evaluate(async () => {
        window.renders = [];
        Hooks.on("renderChatMessageHTML", (message, html) =>
          window.renders.push(html.querySelector(".message-content").textContent),
        );
        await ChatMessage.create({ content: "First", whisper: [game.user.id] });
      });
      await world.settled();
      await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ content: "Second" })));
      await world.settled();
      expect(await gm.evaluate(() => window.renders)).toEqual(["First", "Second"]);
      expect(await gm.locator(".whisper .message-content").allTextContents()).toEqual(["Second"]);
      expect(await player.locator(".whisper").count()).toBe(0);
    });

    // Source: API docs, AbstractSidebarTab#renderPopout.
    test("a right-click pops chat out, and the pop-out follows the log", async () => {
      const { gm, world } = table;
      await gm.click("#sidebar-tabs [data-tab=chat]", { button: "right" });
      await gm.locator("#chat-popout").getByText("Second").waitFor();
      await gm.evaluate(async () => {
        await game.messages.contents.at(-1).delete();
        await ChatMessage.create({ content: "Third" });
      });
      await world.settled();
      expect(await gm.locator("#chat-popout .message-content").allTextContents()).toEqual(["Third"]);
      await gm.click("#chat-popout [data-action=close]");
    });

    // Source: DCC's module/chat.js, which reads .dice-total.
    test("a roll shows its formula and total to everyone", async () => {
      await fixDice(table.player, 6, [2, 5]);
      await showTab(table.player, "chat");
      await table.player.getByRole("textbox", { name: "Chat message" }).fill("/roll 2d6 + 1");
      await table.player.keyboard.press("Enter");
      expect(await table.gm.textContent(".dice-total")).toBe("8");
      expect(await table.gm.textContent(".dice-formula")).toBe("2d6 + 1");
    });
  });
