import { loadRuntime } from "../loader";
import { enqueue, handleBatches } from "../socket/queue";
import type { OddsOptions } from "../rules/tactics";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "tact.tactics": boolean;
  }
}

export const isOn = () => game.settings.get("tact", "tactics");

type Tactics = typeof import("./index");

let loading: Promise<Tactics> | undefined;
let loaded: Tactics | undefined;

async function fetchAndStart(): Promise<Tactics> {
  [loaded] = await Promise.all([import("./index"), loadRuntime()]);
  await loaded.start();
  return loaded;
}

const load = () => (loading ??= fetchAndStart());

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
  handleBatches("tactics", async (calls) =>
    isOn() ? (await load()).handleCalls(calls) : [{ ok: false, reason: "switchedOff" }],
  );
  // The referee waits for it, or TACT would judge Tactics characters without their sheets.
  Hooks.once("setup", () => void (isOn() && enqueue(load)));
}

export const tacticsApi = {
  tactics: {
    /** Answers at once when Tactics is loaded. Until then it has its code to fetch, and gives a promise. */
    odds: (powerId: string, options?: OddsOptions) =>
      loaded?.oddsOf(powerId, options) ?? import("./odds").then(({ oddsOf }) => oddsOf(powerId, options)),
    /** The rest of the API, or null while Tactics is off. */
    load: async () => (isOn() ? (await load()).api : null),
  },
};
