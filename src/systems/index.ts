import type { DamageHandlers, SystemAdapter } from "./adapter";
import { dcc } from "./dcc";
import { dnd5e } from "./dnd5e";
import { NO_FIELDS, type SystemFields } from "./fields";
import { adapterFrom } from "./registered";
import { adapterFor } from "./unknown";

const adapters = new Map<string, SystemAdapter>([
  ["dcc", dcc],
  ["dnd5e", dnd5e],
]);

let chosenFields = NO_FIELDS;
let connected = false;

const otherSystem = adapterFor(() => chosenFields);

export const system = (): SystemAdapter => adapters.get(game.system.id) ?? otherSystem;

export const hasAdapter = () => adapters.has(game.system.id);

/** Sets the fields that the GM chose, for a system that has no adapter. */
export function useFields(fields: SystemFields): void {
  chosenFields = fields;
}

export function connectSystem(handlers: DamageHandlers): void {
  connected = true;
  system().listen(handlers);
}

function refuse(fault: string): never {
  throw new Error(`TACT cannot register this adapter: ${fault}.`);
}

export const systemsApi = {
  /** Must be called from the `tact.init` hook. Any later is too late to extend the system's classes. */
  registerAdapter(systemId: unknown, description: unknown): void {
    if (typeof systemId !== "string" || systemId === "") refuse("the first argument must be a system's id");
    const adapter = adapterFrom(description);
    if (typeof adapter === "string") refuse(adapter);
    if (adapters.has(systemId)) refuse(`"${systemId}" already has one`);
    if (connected) refuse('it is too late. Call registerAdapter from the "tact.init" hook');
    adapters.set(systemId, adapter);
  },
};
