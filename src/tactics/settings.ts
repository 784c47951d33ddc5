import { isOn } from "./switch";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "tact.tacticsRounds": boolean;
    "tact.tacticsEscalation": boolean;
    "tact.tacticsCharacters": boolean;
    "tact.tacticsZones": boolean;
    "tact.tacticsEnemies": boolean;
    "tact.tacticsAttacks": boolean;
    "tact.tacticsLibrary": foundry.data.fields.ObjectField;
  }
}

const PARTS = ["Rounds", "Escalation", "Characters", "Zones", "Enemies", "Attacks"] as const;

/** Whether the GM has chosen this part of Tactics. */
export const uses = (part: (typeof PARTS)[number]) => isOn() && game.settings.get("tact", `tactics${part}`);

/** Registered on loading, so a world without Tactics shows only its switch. */
export function registerParts(onChange: () => void): void {
  for (const part of PARTS) {
    game.settings.register("tact", `tactics${part}`, {
      name: `TACTICS.Setting.${part}.name`,
      hint: `TACTICS.Setting.${part}.hint`,
      scope: "world",
      config: part !== "Attacks" || game.system.id === "dcc",
      type: Boolean,
      default: part !== "Attacks",
      onChange,
    });
  }
  const type = new foundry.data.fields.ObjectField();
  game.settings.register("tact", "tacticsLibrary", { scope: "world", config: false, type, default: {}, onChange });
}
