import type { Routes } from "../adapter";
import { watchAttacks } from "./attacks";
import { catchDamage } from "./damage";
import { watchDeathSaves } from "./death-saves";

export function listen(routes: Routes) {
  watchAttacks(routes);
  watchDeathSaves(routes);
  return { applyInFight: catchDamage(routes) };
}
