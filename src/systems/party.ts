import { numberAt } from "../compat/documents";
import { dccParty } from "./dcc/party";
import { dnd5eParty } from "./dnd5e/party";
import type { PartyAdapter } from "./party-adapter";

const otherSystem: PartyAdapter = {
  numbers: {},
  coins: [],
  fates: {},
  occupation: () => "",
  weapon: () => undefined,
  isGear: (item) => numberAt(item, "system.quantity") !== null,
  membersOf: () => [],
};

const adapters: Partial<Record<string, PartyAdapter>> = { dcc: dccParty, dnd5e: dnd5eParty };

/** It is apart from `system()` so that it loads only with the party. */
export const partySystem = () => adapters[game.system.id] ?? otherSystem;
