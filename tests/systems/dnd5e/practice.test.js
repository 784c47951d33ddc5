import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../../dev/practice/table.js";
import { launchBrowser } from "../../browser/support/index.js";
import { serve } from "../../browser/support/settle.js";
import { joinTable } from "../../browser/support/user.js";
import { announceSkip } from "../../support/systems.js";
import { REAL, WITHOUT_IT } from "./support.js";

const TITLE = "the practice table plays on dnd5e, through its own tracker and damage cards";

async function play() {
  const [world, browser] = [await openTable({ dnd5ePath: REAL }), await launchBrowser()];
  onTestFinished(() => browser.close().then(world.close));
  const table = await serve(world);
  const gm = await joinTable(browser, table, "GM");
  const player = await joinTable(browser, table, "Player 1");
  // Ada goes first, and all the beastmen tie, so dnd5e groups them.
  await gm.page.evaluate(async () => {
    const initiativeOf = ({ name, isNPC }) => (name === "Ada" ? 20 : isNPC ? 15 : 10);
    const updates = game.combat.combatants.map((row) => ({ _id: row.id, initiative: initiativeOf(row) }));
    await game.combat.updateEmbeddedDocuments("Combatant", updates);
  });
  await gm.press("Begin Combat");
  await gm.photograph("dnd5e-begun");
  expect(await gm.page.locator("#combat .combatant-group [data-tact=tools]:visible").count()).toBe(5);

  await player.attack("Ada", { toHit: 15, damage: 20 });
  await player.photograph("dnd5e-attack");
  await gm.page.evaluate(() => ui.chat.activate());
  const apply = gm.page.locator("#chat damage-application").last();
  await apply.locator("[data-target-uuid]").waitFor();
  await gm.photograph("dnd5e-damage-card");
  await gm.click(apply.locator(".apply-damage"));
  expect(await gm.standing("Beastman 1")).toBe("dead");

  await gm.page.evaluate(() => ui.combat.activate());
  await gm.press("Next Turn");
  await gm.use("Poison (3 rounds)", "Edda");
  await gm.use("Deal 8 damage", "Ada");
  await player.page.evaluate(() => ui.chat.activate());
  await player.photograph("dnd5e-question");
  await player.press("Tap-Out", player.lastCard());
  expect(await player.standings("Ada", "Bram")).toEqual(["tapped", "active"]);

  await gm.toggleStatus("Bram", "unconscious");
  expect(await gm.standing("Bram")).toBe("incapacitated");

  await gm.press("End Combat");
  await gm.press("Yes");
  await gm.photograph("dnd5e-aftermath");
  expect(await gm.read("Ada", "system.attributes.hp.value")).toBe(0);
  expect([...gm.page.errors, ...player.page.errors]).toEqual([]);
}

if (REAL) test(TITLE, play, 300_000);
else announceSkip(TITLE, WITHOUT_IT);
