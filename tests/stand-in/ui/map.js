import { describe, expect, test } from "vitest";

export const mapSpecs = (table) =>
  describe("the map", () => {
    const token = (page, name) => page.locator(`#tokens [data-token-id="${table.ids[name]}"]`);

    // Source for these controls: Foundry's knowledge base, "Game Controls". Targeting by a click is our own.
    test("a hidden token is drawn for the GM alone", async () => {
      expect([await token(table.gm, "lurker").count(), await token(table.player, "lurker").count()]).toEqual([1, 0]);
    });

    test("a player controls their own token and targets another, and the GM sees the target", async () => {
      await token(table.player, "hero").click();
      await token(table.player, "rat").click();
      await table.world.settled();
      expect(await table.player.evaluate(() => canvas.tokens.controlled.map(({ id }) => id))).toEqual([table.ids.hero]);
      expect(await token(table.gm, "rat").locator(".targeted-by > *").count()).toBe(1);
      await table.player.keyboard.press("t");
      expect(await table.player.evaluate(() => game.user.targets.size)).toBe(0);
    });

    test("a dragged token snaps to the grid", async () => {
      const { x, y, width } = await token(table.player, "hero").boundingBox();
      await token(table.player, "hero").hover();
      await table.player.mouse.down();
      await table.player.mouse.move(x + width * 2.7, y + width * 1.4, { steps: 2 });
      await table.player.mouse.up();
      await table.world.settled();
      const moved = await table.gm.evaluate((id) => canvas.scene.tokens.get(id).toObject(), table.ids.hero);
      expect(moved).toMatchObject({ x: 500, y: 400 });
    });

    // Source: dnd5e's actor.mjs, which overrides modifyTokenAttribute and calls its hook.
    test("the HUD's bar takes a change or a new value, and refuses anything else", async () => {
      const { player, world } = table;
      await player.evaluate(() => {
        window.asked = [];
        Hooks.on("modifyTokenAttribute", ({ value, isDelta }) => void window.asked.push([value, isDelta]));
      });
      await token(player, "hero").click({ button: "right" });
      const shown = [];
      for (const typed of ["-3", "+2", "7", "lots", "-20"]) {
        await player.getByLabel("Hit points").fill(typed);
        await player.keyboard.press("Enter");
        await world.settled();
        shown.push(await player.getByLabel("Hit points").inputValue());
      }
      expect(shown).toEqual(["3", "5", "7", "7", "0"]);
      expect(await player.evaluate(() => window.asked)).toEqual([
        [-3, true],
        [2, true],
        [7, false],
        [-20, true],
      ]);
    });

    test("a status chosen in the HUD is drawn on the token for everyone", async () => {
      await token(table.gm, "rat").click({ button: "right" });
      await table.gm.getByLabel("Status Effects").click();
      await table.gm.click('[data-status-id="sleep"]');
      expect(await token(table.player, "rat").locator(".effect").getAttribute("src")).toBe("icons/svg/sleep.svg");
      expect(await table.player.locator("#combat .token-effect").getAttribute("alt")).toBe("Asleep");
    });

    test("a double click opens the actor's sheet", async () => {
      await token(table.gm, "hero").dblclick();
      expect(await table.gm.textContent(".sheet .window-title")).toContain("<b>Ada</b>");
    });
  });
