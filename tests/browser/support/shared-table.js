import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { installShorthand, seatCast } from "../../support/in-client.js";
import { CAST } from "../../support/table.js";
import { openRoom, useBrowser } from "./play.js";
import { settle } from "./settle.js";

async function clearWorld() {
  await canvas.scene.deleteEmbeddedDocuments(
    "Token",
    canvas.scene.tokens.map(({ id }) => id),
  );
  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  await canvas.scene.update({ width: 1200, height: 600, padding: 0 });
}

async function clearPage() {
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  ui.notifications.clear();
  ui.combat.activate();
  canvas.tokens.hud.clear();
  document.activeElement.blur();
}

/**
 * One world and three pages for a whole file, since opening a page is the slow part.
 * Gives a function that clears the world and sets up a new encounter. A test fails if any page logs an error.
 */
export function useSharedTable() {
  let room, users;
  useBrowser();
  beforeAll(async () => {
    room = await openRoom({ world: "empty" });
    users = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => room.join(name)));
    for (const { page } of users) await page.evaluate(installShorthand);
  });
  afterEach(() => expect(room.takeErrors()).toEqual([]));
  afterAll(() => room.close());

  return async function deal({ cast = CAST, begin = true } = {}) {
    const [gm, a, b] = users;
    /** Sets the scene from the GM's console. In `script`, `token(name)`, `actor(name)` and `tact` are at hand. */
    async function arrange(script, argument) {
      await gm.page.evaluate(`(${script})(${JSON.stringify(argument)}).then(() => {})`);
      await settle(room.world);
    }
    await arrange(() => Promise.all(game.combats.map((combat) => combat.delete())));
    await arrange(clearWorld);
    await arrange(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    await arrange(seatCast, cast);
    for (const { page, pause } of users) {
      await page.mouse.move(0, 0);
      await pause();
      await page.evaluate(clearPage);
      await page.locator("#combat .tact-inline").first().waitFor({ state: "attached" });
    }
    if (begin) await arrange(() => game.combat.startCombat());
    const damage = (name, amount) =>
      arrange(([name, amount]) => globalThis.actor(name).applyDamage(amount, 1), [name, amount]);
    return { ...room, gm, a, b, arrange, damage };
  };
}
