import { say } from "../host/words";
import type { SystemAdapter } from "./adapter";
import { showBleeding } from "./bleeding";

/** Foundry's own ids for the conditions of R11. */
export const CORE_INCAPACITATING = ["unconscious", "sleep", "paralysis", "petrified"];

/** With no HP to read, slots, switching and tapping still work, and death is the dead status alone. */
export const unknownSystem: SystemAdapter = {
  fields: { hp: null, maxHp: null },
  incapacitating: CORE_INCAPACITATING,
  scoreName: () => say("score.constitution"),
  score: () => null,
  level: () => 1,
  kind: () => "npc",
  isBeneficial: () => false,
  scoreLoss: () => [],
  startBleeding: (actor) => showBleeding(actor, "bleeding"),
  listen: () => undefined,
};
