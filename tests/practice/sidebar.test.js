import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { checkAccessibility } from "../browser/support/index.js";
import { openRoom, useBrowser } from "../browser/support/play.js";

useBrowser();

let room, gm;
beforeAll(async () => {
  room = await openRoom();
  gm = await room.join("GM", { viewport: { width: 1024, height: 640 }, chat: "cards" });
});
afterEach(() => expect(room.takeErrors()).toEqual([]));
afterAll(() => room.close());

const MARKUP = "<i>Rat</i>";

test("on a small screen every nameplate is whole and at least 11 px, and a zone has its name", async () => {
  const unreadable = await gm.page.locator(".nameplate").evaluateAll((plates) =>
    plates.map((plate) => {
      const isCut = plate.scrollWidth > plate.clientWidth || plate.scrollHeight > plate.clientHeight + 2;
      return isCut || parseFloat(getComputedStyle(plate).fontSize) < 11;
    }),
  );
  expect(unreadable).toEqual(Array(33).fill(false));
  await gm.page.evaluate(async (name) => {
    const shapes = [{ type: "rectangle", x: 500, y: 0, width: 400, height: 100 }];
    await canvas.scene.createEmbeddedDocuments("Region", [{ name, shapes }]);
  }, MARKUP);
  expect(await gm.page.locator(".region-name").innerText()).toBe(MARKUP);
});

test("a new actor is listed, and is put on the map by its button or by a drag", async () => {
  await gm.showTab("actors");
  await gm.page.evaluate(async (name) => void (await Actor.create({ name, type: "NPC" })), MARKUP);
  for (let times = 0; times < 2; times += 1) await gm.press(`Put ${MARKUP} on the map`);
  const { width, height } = await gm.page.locator("#scene").boundingBox();
  await gm.page
    .locator("#actors li", { hasText: MARKUP })
    .dragTo(gm.page.locator("#scene"), { targetPosition: { x: (width * 1.5) / 11, y: (height * 6.5) / 7 } });
  await expect.poll(() => gm.token(MARKUP).count()).toBe(3);
  const squares = await gm.page.evaluate(() => canvas.scene.tokens.map(({ x, y }) => `${x},${y}`));
  expect([new Set(squares).size, squares.at(-1)]).toEqual([36, "100,600"]);
  expect(await checkAccessibility(gm.page, "#sidebar")).toEqual([]);
  await gm.photograph("actors");
});

test("Attack target passes over a marked corpse, and its card floats while chat is out of sight", async () => {
  await gm.showTab("combat");
  await gm.press("Begin Combat");
  await gm.use("Deal 8 damage", "Beastman 1");
  await gm.token("Beastman 1").hover();
  await gm.type("KeyT");
  await gm.attack("Ada", { toHit: 15, damage: 1 });
  const attack = await gm.page.evaluate(() => game.messages.contents.at(-1).content);
  expect(attack).toMatch(/That hits Beastman (?!1\b)\d+/);
  await gm.page.evaluate(async () => void (await ChatMessage.create({ content: "Psst" })));
  await gm.page.locator("#chat-notifications").getByText("Psst").waitFor();
  await gm.showTab("chat");
  expect(await gm.page.locator("#chat-notifications li, #sidebar-tabs .unread").count()).toBe(0);
});

test("a saved chronicle is in the GM's journal, and players are not shown it", async () => {
  await gm.showTab("combat");
  await gm.press("Tap-Out", gm.row("Ada"));
  await gm.press("End Combat");
  await gm.press("Yes");
  await gm.press("Save chronicle and close");
  await gm.showTab("journal");
  await gm.click(gm.page.locator("#journal .entry-name"));
  expect(await gm.page.locator(".journal-sheet").innerText()).toMatch(/Round 1.*Beastman 1/s);
  expect(await checkAccessibility(gm.page, ".journal-sheet")).toEqual([]);
  await gm.photograph("journal");

  const { page } = await room.join("Player 1");
  expect(await page.locator("#actors .entry-name").allTextContents()).toEqual(["Ada", "Bram", "Cora", "Dob"]);
  expect(await page.locator("#journal .entry-name, [data-action=placeActor]").count()).toBe(0);
});
