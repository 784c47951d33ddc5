/* global token, tact */
import { expect, test } from "vitest";
import { useSharedTable } from "./support/shared-table.js";

const deal = useSharedTable();

/** Has this user look at a second encounter. */
async function lookAway({ arrange }, user) {
  await arrange(() => Combat.create({ scene: canvas.scene.id }));
  await user.page.evaluate(async () => void (await ui.combat.render({ combat: game.combats.contents[1] })));
}

test("a change to a fight throws nothing for someone who is viewing another encounter, and shows for the rest", async () => {
  const table = await deal();
  const { a, b, arrange, takeErrors } = table;
  await lookAway(table, b);
  await arrange(() => tact.tapOut(token("A1")));
  await arrange(() => tact.threaten(token("A2")));
  expect(takeErrors()).toEqual([]);
  expect(await a.rows()).toEqual(["A2", "G1", "B1", "G2"]);
  expect(await table.gm.row("A2").locator("[data-tact=clearThreat]").count()).toBe(1);
});
