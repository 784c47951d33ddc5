/* global token, tact */
import { expect, test } from "vitest";
import { sitDownToTactics } from "./support.js";

const texts = (user, selector) =>
  user.run((selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent), selector);

const fire = (user, type, selector, value) =>
  user.run(
    ([type, selector, value]) => {
      const element = document.querySelector(selector);
      if (value) element.value = value;
      const event = new document.defaultView.Event(type, { bubbles: true, cancelable: true });
      element.dispatchEvent(Object.assign(event, { button: 0, detail: 1 }));
    },
    [type, selector, value ?? null],
  );

test("the budget opens on what to add and the party's spread of roles, for the GM alone", async () => {
  const { gm, a } = await sitDownToTactics();
  for (const user of [gm, a]) await user.openTracker();
  await fire(gm, "click", ".tactics-budget button");
  expect(await texts(gm, ".tactics-budget p")).toEqual([
    "To reach Harder, add one of these: Swarm ×5, Minion ×2, Elite ×1, Prime ×1.",
    "Attacker (PCs: 1, traits and powers: 4)",
    "Defender (PCs: 1, traits and powers: 3)",
    "Supporter (PCs: 0, traits and powers: 1)",
  ]);
  expect([(await texts(a, ".tactics-panel")).length, await texts(a, ".tactics-budget")]).toEqual([1, []]);
});

test("a form names a bad field by its labels", async () => {
  const { a } = await sitDownToTactics();
  await a.run(async () => (await tact.tactics.load()).openSheet(token("Ada")));
  await fire(a, "click", "[data-press^='edit.']");
  await expect.poll(() => texts(a, "[name$='resources-0-value']")).toHaveLength(1);
  await fire(a, "change", "[name$='resources-0-value']", "-1");
  await fire(a, "submit", "form[id^='tactics-character']");
  await expect.poll(() => texts(a, "[role='alert']")).toEqual(["“Resources 1 › Now” must be at least 0."]);
});

test("the tracker tells of a sheet or of zones that cannot be read, and of a foe's to the GM alone", async () => {
  const { gm, a } = await sitDownToTactics({ zones: ["Gate"] });
  for (const user of [gm, a]) await user.openTracker();
  const faults = (user) => texts(user, ".tactics-panel [data-prompt='fault']");
  await gm.run(async () => void (await canvas.scene.update({ name: "Keep", "flags.tact.zones": { format: 1 } })));
  expect(await faults(gm)).toEqual([expect.stringContaining("Keep: “ignored” is missing")]);
  await gm.update("R1", { "flags.tact.tactics.format": 2 });
  expect([await faults(gm), await faults(a)]).toEqual([[expect.stringContaining("left as it is: R1: 2")], []]);
  expect(await gm.play({ type: "harm", character: "R1", amount: 1 })).toEqual({ ok: false, reason: "noSheet" });
  expect(await gm.read("R1", "flags.tact.tactics.format")).toBe(2);
});

test("a token HUD with no left column still gets the sheet's button, and the GM is told once", async () => {
  const { gm } = await sitDownToTactics();
  for (const name of ["Ada", "Bea"]) {
    await gm.run((name) => {
      const element = document.body.appendChild(document.createElement("form"));
      Hooks.callAll("renderTokenHUD", { element, object: { document: token(name) }, rendered: true }, element);
    }, name);
  }
  expect(await texts(gm, ".tactics-hud button")).toHaveLength(2);
  expect(gm.notices()).toEqual([expect.stringContaining("does not recognise this token HUD")]);
});
