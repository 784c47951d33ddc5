import { valueAt } from "../../compat/documents";
import { changesOf, type EffectChange } from "../../compat/versions";

/** DCC's Battle Rage, then Foundry's own statuses. */
const BENEFICIAL_STATUSES = new Set([
  "battle-rage",
  ...[
    "bless",
    "regen",
    "fly",
    "hover",
    "invisible",
    "upgrade",
    "fireShield",
    "coldShield",
    "magicShield",
    "holyShield",
  ],
]);

const LESS_IS_BETTER = /\.(fumble\.die|critRange|disapproval|patronTaintChance)$/;

const facesOf = (die: unknown) => Number(/^\d*d(\d+)$/.exec(String(die))?.[1]);

/** Positive for a change that raises its field and negative for one that lowers it. Otherwise NaN. */
function direction({ key, type, value }: EffectChange, actor: Actor.Implementation | undefined): number {
  // DCC steps a die along the chain by a signed number, so "-1" is a point less or a smaller die.
  const amount = Number.parseFloat(String(value));
  if (type === "add" || type === "diceChain") return amount;
  if (type === "subtract") return -amount;
  if (type === "override") return facesOf(value) - facesOf(actor && valueAt(actor._source, key));
  return { upgrade: 1, downgrade: -1 }[type] ?? NaN;
}

/** DCC does not mark effects as good or bad, so an effect is beneficial only if all its parts are known to help. */
export function isBeneficial(effect: ActiveEffect.Implementation): boolean {
  const actor = effect.parent instanceof Actor ? effect.parent : undefined;
  const helps = (change: EffectChange) => direction(change, actor) * (LESS_IS_BETTER.test(change.key) ? -1 : 1) >= 0;
  const parts = [...[...effect.statuses].map((id) => BENEFICIAL_STATUSES.has(id)), ...changesOf(effect).map(helps)];
  return parts.length > 0 && parts.every(Boolean);
}
