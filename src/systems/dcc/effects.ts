import { changesOf, type EffectChange } from "../../host/versions";

const BENEFICIAL_STATUSES = new Set(["battle-rage", "bless", "regen", "fly", "hover", "invisible", "upgrade"]);

/** Both of these step by a signed number: "-1" is a point less, or a smaller die. */
const helps = ({ type, value }: EffectChange) =>
  type === "upgrade" || ((type === "add" || type === "diceChain") && Number.parseFloat(String(value)) > 0);

/** DCC marks nothing as good or bad, so an effect is beneficial when all that it does is known to help. */
export function isBeneficial(effect: ActiveEffect.Implementation): boolean {
  const [statuses, changes] = [[...effect.statuses], changesOf(effect)];
  if (statuses.length > 0) return statuses.every((status) => BENEFICIAL_STATUSES.has(status));
  return changes.length > 0 && changes.every(helps);
}
