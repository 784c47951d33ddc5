import type { DamageHandlers } from "../adapter";
import { watchAttacks } from "./attacks";
import { catchDamage } from "./damage";
import { watchDeathSaves } from "./death-saves";

export function listen(handlers: DamageHandlers) {
  watchAttacks(handlers);
  watchDeathSaves(handlers);
  return { applyInFight: catchDamage(handlers) };
}
