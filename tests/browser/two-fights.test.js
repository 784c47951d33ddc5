import { expect, test } from "vitest";
import { describeOnEachSystem } from "../support/systems.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const HP = "system.attributes.hp.value";
const STAMINA = "system.abilities.sta.value";

const chatOf = async ({ page }) => (await page.locator("#chat").textContent()).replace(/\s+/g, " ");

describeOnEachSystem(
  ({ version, system, real }) => {
    test("a GM and two players play two funnel fights, with a trap between them", { timeout: 600_000 }, async () => {
      const { join } = await openPracticeTable({ version, system, settings: { "dcc.enableDeathClock": true } });
      const [gm, one, two] = [await join("GM"), await join("Player 1"), await join("Player 2")];
      const shoot = (user, name) => user.photograph(`${real ? "dcc" : "shaped"}-two-fights-${name}`);
      const [seating, aftermath] = ["#tact-seating", "#tact-aftermath"].map((id) => gm.page.locator(id));
      const close = (window) => gm.click(window.locator("[data-action=close]"));
      async function endFight() {
        await gm.press("End Combat");
        await gm.press("Yes");
      }

      // Ada's player sets a standing order while the question is open, and it acts.
      await gm.fixDice(20, 18, 16, 14, 12, 10, 8, 6, 4, 2);
      await gm.press("Begin Combat");
      await gm.use("Deal 8 damage", "Beastman 1");
      await gm.use("Deal 8 damage", "Ada");
      await gm.use("Deal 1 damage", "Ada");
      await shoot(one, "1-question");
      await one.press("Orders and notes", one.row("Ada"));
      await one.click(one.details.getByLabel("Tap out at 0 HP"));
      await one.type("Escape");
      expect(await gm.standings("Ada", "Bram")).toEqual(["tapped", "active"]);
      expect(await chatOf(one)).toContain("Standing orders for Ada: tap out.");
      expect(await chatOf(two)).not.toContain("Standing orders");

      // Edda stands, and dies at the Door.
      await gm.use("Deal 8 damage", "Edda");
      await two.press("Stand", two.row("Edda"));
      await gm.use("Deal 1 damage", "Edda");
      await shoot(two, "2-roll");
      await gm.fixDice(19);
      await two.pause();
      await two.press("Roll", two.row("Edda"));
      expect(await gm.standings("Edda", "Finn")).toEqual(["dead", "active"]);
      await shoot(gm, "3-gm");

      // The GM closes the Aftermath without tending Ada.
      await endFight();
      await shoot(gm, "4-aftermath");
      await close(aftermath);
      expect(await gm.notices()).toContainEqual(expect.stringContaining("Still bleeding out: Ada"));

      // A trap kills Finn.
      await gm.use("Deal 8 damage", "Finn");
      await shoot(two, "5-trap");

      // The second fight leaves out the three corpses.
      await gm.press("Create Encounter");
      await gm.press("Seating");
      expect(await seating.textContent()).toMatch(/Allies on the map \(18\)[^]*Visible foes on the map \(12\)/);
      await gm.press("Add them");
      await gm.pause();
      await gm.press("Add them");
      await shoot(gm, "6-seating");
      await close(seating);
      await gm.press("Begin Combat");
      expect(await gm.standings("Ada", "Bram", "Finn", "Greta")).toEqual(["passive", "active", null, "active"]);
      await one.openBench("Bram");
      await shoot(one, "7-second-fight");
      await gm.press("Next Round");
      await gm.pause();
      await gm.press("Next Round");

      // Ada is still bleeding at its end, and nobody dies twice.
      await endFight();
      await shoot(gm, "8-second-aftermath");
      expect(await one.lastCard().textContent()).toMatch(/Ada\s+Bleeding out/);
      expect(await one.lastCard().textContent()).not.toMatch(/Edda|Finn/);
      await gm.press("Tend all", aftermath);
      await gm.pause();
      await gm.press("Save chronicle and close", aftermath);
      expect([await one.read("Ada", HP), await one.read("Ada", STAMINA), await one.read("Finn", HP)]).toEqual([
        1, 10, -6,
      ]);
      await shoot(one, "9-end");
    });
  },
  ({ version }) => version === 14,
);
