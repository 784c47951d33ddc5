import type { Power } from "../data/power";
import type { Fighter } from "./state";

/** Null for a power with no limit. */
export const usesLeft = ({ place }: Fighter, { id, uses }: Power) =>
  uses === null ? null : Math.max(0, uses - place.spentUses.filter((spent) => spent === id).length);

export const resourceOf = ({ sheet }: Fighter, id: string) => sheet?.resources.find((resource) => resource.id === id);

export const canPay = (fighter: Fighter, { cost }: Pick<Power, "cost">) =>
  !cost || (resourceOf(fighter, cost.resource)?.value ?? 0) >= cost.amount;

/** Never goes below 0, even if a GM overrides the warning that it cannot be paid. */
export function pay(fighter: Fighter, { cost }: Pick<Power, "cost">) {
  const resource = cost && resourceOf(fighter, cost.resource);
  if (resource) resource.value = Math.max(0, resource.value - cost.amount);
}

/** Gives back Uses of the `preferred` powers, then the longest spent. Returns a power's id for each. */
export function regainUses({ place }: Fighter, amount: number, preferred: readonly string[]) {
  const rank = (id: string) => (preferred.includes(id) ? preferred.indexOf(id) : preferred.length);
  return place.spentUses.sort((a, b) => rank(a) - rank(b)).splice(0, amount);
}
