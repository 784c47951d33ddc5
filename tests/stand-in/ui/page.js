import { describe, expect, test } from "vitest";
import { checkAccessibility } from "../../browser/support/index.js";

export const pageSpecs = (table) =>
  describe("the page", () => {
    test("an unknown user is told so", async () => {
      await expect(table.open("Nobody")).rejects.toThrow(/could not join: .*"Nobody"/);
    });

    test("axe finds nothing in either theme, and does find a button with no name", async () => {
      await table.player.getByLabel("Light or dark theme").click();
      expect(await table.player.locator("body.theme-light").count()).toBe(1);
      expect([...(await checkAccessibility(table.gm)), ...(await checkAccessibility(table.player))]).toEqual([]);
      await table.gm.evaluate(() => (document.querySelector("#ui-bottom").innerHTML = "<button></button>"));
      expect(await checkAccessibility(table.gm, "#ui-bottom")).toEqual([expect.stringContaining("button-name")]);
      await table.gm.evaluate(() => document.querySelector("#ui-bottom").replaceChildren());
    });

    // Source: API docs, NotificationOptions.
    test("a notification is HTML without handlers, and only its format values are escaped", async () => {
      const shown = await table.gm.evaluate(() => {
        const plain = ui.notifications.info('<b onclick="go()">Ada</b>');
        const formatted = ui.notifications.info("Hello {name}", { format: { name: "<b>Ada</b>" } });
        ui.notifications.clear();
        return [plain, formatted].map(({ element }) => element.querySelector("p").innerHTML);
      });
      expect(shown).toEqual(["<b>Ada</b>", "Hello &lt;b&gt;Ada&lt;/b&gt;"]);
    });

    // Source: API docs, TooltipManager, and Draw Steel's templates. HTML in data-tooltip is the strict reading.
    test("data-tooltip is HTML, and data-tooltip-text is text", async () => {
      const shown = await table.gm.evaluate(() =>
        ["tooltip", "tooltipText"].map((key) => {
          const anchor = document.createElement("span");
          anchor.dataset[key] = "<b>Ada</b>";
          game.tooltip.activate(anchor);
          game.tooltip.deactivate();
          return game.tooltip.tooltip.textContent;
        }),
      );
      expect(shown).toEqual(["Ada", "<b>Ada</b>"]);
    });

    // Source: Foundry's knowledge base, "Game Controls".
    test("the GM's Space pauses and resumes the game for everyone", async () => {
      for (const paused of [true, false]) {
        await table.gm.keyboard.press("Space");
        await table.world.settled();
        expect(await table.player.isVisible("#pause")).toBe(paused);
      }
    });

    // Source: DCC's module/settings.js, for the shape of a setting.
    test("the settings window saves a world setting, and does not offer it to players", async () => {
      const { gm, player, world } = table;
      for (const page of [gm, player]) {
        await page.evaluate(() => {
          game.settings.register("dcc", "torches", {
            name: "Torches",
            scope: "world",
            config: true,
            type: Number,
            default: 1,
          });
        });
        await page.locator("#open-settings").click();
      }
      await gm.getByLabel("Torches").fill("4");
      expect(await checkAccessibility(gm, "#settings-config")).toEqual([]);
      await gm.getByText("Save Changes").click();
      await world.settled();
      expect(await player.getByLabel("Torches").count()).toBe(0);
      expect(await player.evaluate(() => game.settings.get("dcc", "torches"))).toBe(4);
      await player.keyboard.press("Escape");
    });

    // Source: API docs, TourStep. Throwing is the strict reading.
    test("a tour shows each step, and throws at one whose target is absent", async () => {
      await table.gm.evaluate(() => {
        const steps = ["#combat", "#nowhere"].map((selector) => ({
          id: selector,
          selector,
          title: "Look",
          content: "Here",
        }));
        game.tours.register("dcc", "walk", new foundry.nue.Tour({ title: "Walk", steps }));
        return game.tours.get("dcc.walk").start();
      });
      expect(await table.gm.textContent(".tour")).toContain("1 of 2");
      await expect(table.gm.evaluate(() => game.tours.get("dcc.walk").next())).rejects.toThrow("not on the page");
    });
  });
