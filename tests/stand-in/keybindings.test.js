import { expect, test } from "vitest";
import { open } from "./support.js";

test("a binding's modifiers are named by KeyboardManager [API KeybindingActionBinding, dnd5e utils.mjs]", async () => {
  const { gm } = await open(14);
  const names = await gm.run(() => foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS);
  expect(names).toEqual({ CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" });
});
