import { averageDice } from "./dice";
import { type Formula, parseFormula } from "./formula";
import type { Strike } from "./table";

export interface Attack {
  /** Added to the die. */
  attack: number | string;
  damage: number | string;
  /** The faces of the attack's die, if not 20. */
  die?: number | undefined;
  /** Rolled once, and added to both the attack and its damage. */
  deed?: string | undefined;
}

const parsed = ({ attack, damage, die = 20, deed }: Attack): [number, Formula, Formula, Formula] => [
  die,
  parseFormula(attack),
  parseFormula(damage),
  parseFormula(deed ?? 0),
];

/** Undefined for a formula that rolls dice. */
function constantOf(formula: Formula): number | undefined {
  const value = formula(() => NaN);
  return Number.isNaN(value) ? undefined : value;
}

const atLeastOne = (damage: number) => (damage >= 1 ? damage : 1);

/** It hits on AC or more, always on the die's top face and never on a 1. Throws a FormulaError. */
export function strikeOf(attack: Attack): Strike {
  const [die, bonus, damage, deed] = parsed(attack);
  // Most attacks have a flat bonus and no deed, and skipping those two calls saves much of a forecast's time.
  const flat = attack.deed === undefined ? constantOf(bonus) : undefined;
  return (dice, { ac }) => {
    const natural = dice(die);
    if (natural === 1) return 0;
    const extra = flat === undefined ? deed(dice) : 0;
    if (natural < die && natural + (flat ?? bonus(dice)) + extra < ac) return 0;
    return Math.floor(atLeastOne(damage(dice) + extra));
  };
}

/** Roughly the damage to expect against this AC. It only ranks weapons, and enters no figure. */
export function worthOf(attack: Attack, ac: number): number {
  const [die, bonus, damage, deed] = parsed(attack);
  const extra = deed(averageDice);
  const facesThatHit = Math.min(die - 1, Math.max(1, die + 1 - (ac - bonus(averageDice) - extra)));
  return (facesThatHit / die) * atLeastOne(damage(averageDice) + extra);
}
