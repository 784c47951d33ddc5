import { fights } from "../combat/lookup";

const DEFAULT_KEYS = [
  ["switchOut", "KeyX"],
  ["tapOut", "KeyO"],
  ["answer", "KeyY"],
] as const;

export function registerKeys(press: (name: (typeof DEFAULT_KEYS)[number][0]) => Promise<void>): void {
  for (const [name, key] of DEFAULT_KEYS) {
    game.keybindings.register("tact", name, {
      name: `TACT.keys.${name}.name`,
      hint: `TACT.keys.${name}.hint`,
      editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
      onDown() {
        // Outside a fight the keys are left to other packages.
        if (fights().length === 0) return false;
        void press(name);
        return true;
      },
    });
  }
}
