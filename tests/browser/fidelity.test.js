/* global token, actor */
import { expect, test } from "vitest";
import { useSharedTable } from "./support/shared-table.js";

const deal = useSharedTable();

test("the tracker's buttons work in another window, whose elements are of other classes", async () => {
  const { a } = await deal();
  await a.page.evaluate(async () => {
    const popout = await ui.combat.renderPopout();
    const frame = Object.assign(document.createElement("iframe"), { id: "detached" });
    frame.style = "position: fixed; inset: 0; width: 600px; height: 800px; z-index: 9999";
    document.body.append(frame);
    frame.contentDocument.body.append(popout.element);
    await popout.render();
  });
  const detached = a.page.frameLocator("#detached");
  await a.press("Switch-Out", detached);
  const stepIn = a.entry("A2", detached).locator("[data-command]");
  expect(await stepIn.evaluate((button) => button instanceof window.parent.Element)).toBe(false);
  await a.click(stepIn);
  await a.page.evaluate(() => document.querySelector("#detached").remove());
  expect(await a.standing("A2")).toBe("active");
});

test("an animated token is shown by its actor's picture, and a name that looks like a roll stays a name", async () => {
  const { gm, a } = await deal();
  await gm.page.evaluate(async () => {
    await actor("A2").update({ img: "icons/svg/sun.svg" });
    await token("A1").update({ name: "[[1d6]] @UUID[Actor.x]" });
  });
  const card = await gm.page.evaluate(async () => {
    await token("A2").update({ "texture.src": "icons/svg/skull.svg?.webm" });
    await game.modules.get("tact").api.tapOut(token("[[1d6]] @UUID[Actor.x]"), token("A3"));
    return game.messages.contents.at(-1).content;
  });
  expect(card).not.toMatch(/\[\[|@UUID/);
  expect(await gm.lastCard().textContent()).toContain("[[1d6]] @UUID[Actor.x]");
  await a.openBench("A3");
  expect(await a.entry("A2").locator("img").getAttribute("src")).toBe("icons/svg/sun.svg");
});

test("the GM is told once of rows, a HUD and cards that lack their parts, and still has the buttons", async () => {
  const { gm } = await deal();
  await gm.page.evaluate(async () => {
    const strip = (selector, name) => (_app, element) => {
      for (const part of element.querySelectorAll(selector)) part.removeAttribute(name);
    };
    Hooks.on("renderCombatTracker", strip(".combatant-controls", "class"));
    Hooks.on("renderTokenHUD", strip(".col.right", "class"));
    Hooks.on("renderChatMessageHTML", strip("[data-offer]", "data-offer"));
    // As a package that loads before TACT would.
    Hooks.events.renderChatMessageHTML.reverse();
    for (let times = 0; times < 2; times += 1) await ui.combat.render();
    await actor("A1").applyDamage(4, 1);
  });
  await gm.openHud("B1");
  await gm.hud.locator("[data-tact=tapOut]").waitFor();
  await gm.row("G1").locator("[data-tact=flee]").waitFor();
  const told = (await gm.notices()).filter((text) => text.includes("TACT"));
  expect(told.map((text) => text.match(/rows|HUD|chat/)[0]).sort()).toEqual(["HUD", "chat", "rows"]);
});
