import { fights } from "../foundry/lookup";

const DEFAULT_KEYS = [
  ["switchOut", "KeyX"],
  ["tapOut", "KeyO"],
] as const;

export function registerKeys(press: (move: "switchOut" | "tapOut") => Promise<void>): void {
  for (const [move, key] of DEFAULT_KEYS) {
    game.keybindings.register("tact", move, {
      name: `TACT.keys.${move}.name`,
      hint: `TACT.keys.${move}.hint`,
      editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
      onDown() {
        // Outside a fight the keys are left to other packages.
        if (fights().length === 0) return false;
        void press(move);
        return true;
      },
    });
  }
}
