import type { Result } from "../api";
import { valueAt } from "../compat/documents";
import { once } from "../compat/once";
import type { Reply } from "../socket/messages";
import { handleBatches } from "../socket/queue";

// All of the party that loads at start-up.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "tact.doorBetweenFights": boolean;
  }
}

const calls = once(() => import("./api"));
const referee = once(() => import("../referee/party/commands"));
const watch = once(async () => (await import("./watch")).watchParty());

const resultOf = (reply: Reply): Result => (reply.ok ? { ok: true } : { ok: false, reason: reply.reason });

export const partyApi = {
  party: async () => (await calls()).party(),
  setSeat: async (actor: unknown, userId: unknown) => resultOf(await (await calls()).setSeat(actor, userId)),
  setAvailability: async (actor: unknown, state: unknown) =>
    resultOf(await (await calls()).setAvailability(actor, state)),
  startFight: async (options: unknown) => resultOf(await (await calls()).startFight(options)),
};

function watchIfInUse(): void {
  const isInUse = game.user.isGM && valueAt(game.settings.get("tact", "seating"), "inUse") === true;
  if (isInUse || game.settings.get("tact", "doorBetweenFights")) void watch();
}

export function registerParty(): void {
  game.settings.register("tact", "doorBetweenFights", {
    name: "TACT.settings.doorBetweenFights.name",
    hint: "TACT.settings.doorBetweenFights.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  handleBatches("party", async (requests) => (await referee()).handlePartyRequests(requests));
  for (const hook of ["ready", "createSetting", "updateSetting"] as const) Hooks.on(hook, watchIfInUse);
}
