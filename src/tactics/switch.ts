import { enqueue, handleTopic } from "../foundry/referee/queue";
import type { OddsOptions } from "../rules/tactics";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "tact.tactics": boolean;
  }
}

export const isOn = () => game.settings.get("tact", "tactics");

let loading: Promise<typeof import("./index")> | undefined;

const load = () => (loading ??= import("./index").then(async (tactics) => (await tactics.start(), tactics)));

/** All of Tactics that runs at start-up. The rest is fetched when a GM turns it on. */
export function registerTactics(): void {
  game.settings.register("tact", "tactics", {
    name: "TACTICS.Setting.tactics.name",
    hint: "TACTICS.Setting.tactics.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => void load().then(({ refresh }) => refresh()),
  });
  handleTopic("tactics", async (request, by) =>
    isOn() ? (await load()).handleRequest(request, by) : { ok: false, reason: "switchedOff" },
  );
  // The referee waits for it, or TACT would judge Tactics characters without their sheets.
  Hooks.once("setup", () => void (isOn() && enqueue(load)));
}

export const tacticsApi = {
  tactics: {
    odds: async (powerId: string, options?: OddsOptions) => (await import("./odds")).oddsOf(powerId, options),
    /** The rest of the API, or null while Tactics is off. */
    load: async () => (isOn() ? (await load()).api : null),
  },
};
