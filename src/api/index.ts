import { loadedRuntime, loadRuntime } from "../loader";
import type { commands } from "./commands";
import { queries } from "./queries";

const COMMANDS = [
  "switchOut",
  "tapOut",
  "withdraw",
  "repick",
  "stand",
  "rollDeathsDoor",
  "offerSurrender",
  "hit",
  "dismissRoll",
  "clearThreat",
  "burnLuck",
  "acceptDeath",
  "setPartner",
  "flee",
  "setSurprise",
  "setFoeRole",
  "threaten",
  "undo",
] as const;

function forward(name: keyof typeof commands) {
  return async (...args: unknown[]): Promise<unknown> => {
    const { [name]: command } = (loadedRuntime() ?? (await loadRuntime())).commands;
    return Reflect.apply(command, undefined, args);
  };
}

/** `game.modules.get("tact").api`. Every call acts as the user who makes it. */
export const api = {
  ...queries,
  ...Object.fromEntries(COMMANDS.map((name) => [name, forward(name)])),
  forecast: async (table: unknown, options?: unknown) => (await import("../forecast/api")).forecast(table, options),
};
