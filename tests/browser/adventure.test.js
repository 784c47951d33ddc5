import { expect, test } from "vitest";
import { describeOnEachSystem } from "../support/systems.js";
import { checkAccessibility } from "./support/index.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const SMALL = { viewport: { width: 1280, height: 720 } };

describeOnEachSystem(
  ({ system, version, real }) => {
    test("the adventure: a deal, two fights, a capture, a trap, experience and the graveyard", async () => {
      const { world, join } = await openPracticeTable({ world: "adventure", system, version });
      const [gm, player] = [await join("GM", SMALL), await join("Player 1", SMALL)];
      const shoot = (user, name) => user.photograph(`adventure-${real ? "dcc" : "shaped"}-${name}`);
      const boardOf = ({ page }) => page.locator("#tact-seating");
      const [board, aftermath] = [boardOf(gm), gm.page.locator("#tact-aftermath")];
      const seat = (name, user = gm) => boardOf(user).getByRole("region", { name, exact: true });
      const roster = (name) => seat(name).locator(".tact-name").allTextContents();
      const open = (user) => user.press("Party board", user.page.locator("#combat"));
      const close = (user, window = boardOf(user)) => user.click(window.locator("[data-action=close]"));
      const arrange = (script, argument) => gm.page.evaluate(script, argument).then(() => world.settled());
      const hurt = (name, amount) =>
        arrange(
          async ([name, amount]) => void (await canvas.scene.tokens.getName(name).actor.applyDamage(amount, 1)),
          [name, amount],
        );
      async function fight(...foes) {
        await gm.select(...foes);
        const clicks = await gm.counting(async () => {
          await open(gm);
          await gm.press("Start a fight");
        });
        expect([clicks, await gm.page.evaluate(() => game.combat.round), await board.count()]).toEqual([2, 1, 0]);
      }
      const endFight = () => arrange(async () => void (await game.combat.delete()));

      await open(gm);
      await shoot(gm, "empty");
      await gm.click(board.getByLabel("Give ownership with the seat"));
      for (const number of [2, 3, 4, 5, 6]) await gm.click(board.getByLabel(`Deal in Player ${number}`));
      await board.getByLabel("How many to deal").selectOption("4");
      await gm.press("Deal them out");
      expect([await roster("Player 1"), await roster("Reserve")]).toEqual([
        ["Ada", "Greta", "Mab", "Sim"],
        ["Zita", "Zoltan"],
      ]);
      const overflow = await board.locator(".tact-scroll").evaluate((list) => list.scrollHeight - list.clientHeight);
      await shoot(gm, "dealt");
      expect(overflow).toBe(0);
      expect(await gm.text(gm.entry("Ada", board))).toMatch(
        /Farmer · Pitchfork 4\/4 HP Stamina 11 Luck 10 AC 10 XP 4\/10/,
      );
      expect(await checkAccessibility(gm.page, "#tact-seating")).toEqual([]);

      await open(player);
      await boardOf(player).getByLabel("Move Ada later").focus();
      await player.type("Enter");
      expect([await player.focused(), await gm.text(board.locator(".tact-point"))]).toEqual([
        "Move Ada later",
        expect.stringMatching(/On point: (\w+, ){5}\w+/),
      ]);
      expect(await seat("Player 2", player).locator("[data-press=shift]").count()).toBe(0);
      await shoot(player, "player");
      expect(await checkAccessibility(player.page, "#tact-seating")).toEqual([]);
      await close(player);
      await close(gm);

      // At the gate, Greta and Bram tap out, and Cora is killed at the Door.
      await fight("Beastman 1", "Beastman 2", "Beastman 3");
      await shoot(gm, "first-turn");
      expect([await gm.standings("Greta", "Ada"), await gm.token("Zita").count()]).toEqual([["active", "passive"], 0]);
      await arrange(async () => {
        const { api } = game.modules.get("tact");
        const token = (name) => canvas.scene.tokens.getName(name);
        while (game.combat.combatant.name !== "Beastman 1") await game.combat.nextTurn();
        for (const name of ["Bram", "Cora"]) await api.hit(token(name), 9);
        for (const name of ["Greta", "Bram"]) await api.tapOut(token(name));
        await api.stand(token("Cora"));
      });
      await gm.fixDice(20);
      await hurt("Cora", 1);
      await endFight();
      await aftermath.locator('[aria-label="Greta"] select').selectOption("captured");
      await world.settled();
      await aftermath.locator('[aria-label="Bram"] select').selectOption("maimed");
      await world.settled();
      await gm.press("Give 2 XP");
      await shoot(gm, "aftermath");
      expect(await checkAccessibility(gm.page, "#tact-aftermath")).toEqual([]);
      await close(gm, aftermath);

      // The pit: Ada is on point now, and rolls for the spikes.
      await hurt("Ada", 8);
      await hurt("Ada", 1);
      await player.showTab("chat");
      await shoot(player, "trap");
      await gm.fixDice(5);
      await player.press("Roll", player.lastCard());
      await open(gm);
      await shoot(gm, "lasting");
      expect(await checkAccessibility(gm.page, "#tact-seating")).toEqual([]);
      await gm.press("Tend", gm.entry("Ada", board));
      await gm.press("Tend", gm.entry("Bram", board));
      await gm
        .entry("Bram", board)
        .getByLabel(/^Agility/)
        .fill("6");
      await gm.press("Change the sheet");
      await gm.press("Give Zita from the reserve to Player 3");
      const numbers = [
        ["Ada", "attributes.hp.value"],
        ["Ada", "abilities.sta.max"],
        ["Bram", "abilities.agl.value"],
        ["Bram", "abilities.agl.max"],
      ];
      expect(await Promise.all(numbers.map(([name, path]) => gm.read(name, `system.${path}`)))).toEqual([1, 9, 6, 7]);
      await close(gm);

      await fight("Champion", "Beastman 4", "Beastman 5");
      expect(await gm.standings("Greta", "Ada", "Cora", "Zita")).toEqual([null, "active", null, "passive"]);
      expect((await gm.notices()).join()).not.toContain("does not recognise");
      await gm.press("Seating");
      await shoot(gm, "in-fight");
      await close(gm);
      await endFight();
      await gm.press("Give 4 XP");
      expect(await gm.text(aftermath.locator(".tact-experience"))).toMatch(/Ready for the next level: .*Ada/);
      await close(gm, aftermath);
      await open(gm);
      await gm.press("Bring back");
      expect(await roster("Player 1")).toEqual(["Greta", "Ada", "Mab", "Sim"]);
      await shoot(gm, "levelled");

      await gm.press("Graveyard (1)");
      expect(await gm.text(board.locator(".tact-grave"))).toMatch(
        /Cora Herbalist · Player 3 Killed by Beastman 1 · The ruined keep/,
      );
      await shoot(gm, "graveyard");
      expect(await checkAccessibility(gm.page, "#tact-seating")).toEqual([]);
      await gm.press("Pass gear and coins to");
      expect([await gm.read("Cora", "items.size"), await gm.read("Ivo", "items.size")]).toEqual([0, 2]);
      await gm.press("Save as a journal for the table");
      const pages = await player.page.evaluate(() =>
        game.journal.filter(({ visible }) => visible).flatMap(({ pages }) => pages.map(({ text }) => text.content)),
      );
      expect(pages).toEqual([
        expect.stringContaining("Belongings went to Ivo"),
        expect.stringContaining("Dragged away"),
        expect.any(String),
      ]);
    }, 600_000);
  },
  ({ version }) => version === 14,
);
