import { resultOf } from "../api/result";
import { once } from "../compat/once";

// All of the party that loads at start-up.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "tact.doorBetweenFights": boolean;
  }
}

const calls = once(() => import("./api"));

export const partyApi = {
  party: async () => (await calls()).party(),
  setSeat: async (actor: unknown, userId: unknown) => resultOf(await (await calls()).setSeat(actor, userId)),
  setAvailability: async (actor: unknown, state: unknown) =>
    resultOf(await (await calls()).setAvailability(actor, state)),
  startFight: async (options: unknown) => resultOf(await (await calls()).startFight(options)),
};

export function registerParty(): void {
  game.settings.register("tact", "doorBetweenFights", {
    name: "TACT.settings.doorBetweenFights.name",
    hint: "TACT.settings.doorBetweenFights.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}
