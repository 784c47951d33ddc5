import type { DamageHandlers } from "../adapter";
import { watchAttacks } from "./attacks";
import { catchDamage } from "./damage";
import { watchDeathSaves } from "./death-saves";
import { openGroups } from "./groups";
import { recoverOnTheBench } from "./recovery";

export function listen(handlers: DamageHandlers) {
  watchAttacks(handlers);
  watchDeathSaves(handlers);
  openGroups(handlers);
  recoverOnTheBench();
  return { applyInFight: catchDamage(handlers) };
}
