import { expect } from "vitest";
import { checkAccessibility, fixDice } from "./index.js";
import { openPracticeTable } from "./play.js";

export const panel = ({ page }) => page.locator("#combat .tactics-panel");
export const lastCard = ({ page }) => page.locator("#chat .tactics-card").last();
export const windowOf = ({ page }, id) => page.locator(`.tactics-window[id^=tactics-${id}]`).last();
export const text = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");
export const expectText = (locator) => expect.poll(() => text(locator), { timeout: 20_000 });
export const expectCard = (user, card = lastCard(user)) => expect.poll(() => user.text(card), { timeout: 20_000 });
export const d6 = (gm, ...faces) => fixDice(gm.page, 6, faces);
export const closeWindow = (user, id) => user.click(windowOf(user, id).locator("[data-action=close]"));

export async function sitDown(options, playerOptions) {
  const { world, join } = await openPracticeTable(options);
  const [gm, one] = [await join("GM"), await join("Player 1", playerOptions)];
  for (const user of [gm, one]) await panel(user).waitFor();
  return { world, join, gm, one };
}

export async function openSheet(user, name) {
  await user.press("Tactics sheet", user.row(name));
  return windowOf(user, "sheet");
}

export async function expectAccessible(user, ...parts) {
  expect(await user.page.content()).not.toContain("TACTICS.");
  for (const part of parts) expect(await user.lookingAt(part, () => checkAccessibility(user.page, part))).toEqual([]);
}
