import { type Amount, hasThreshold, type Line, type Power } from "./data/power";
import { type Phrase, phrase } from "./phrase";
import { readAmount, type Roll, scale, stepDie } from "./roll";

const INVULNERABLE_DIVISOR = 5;

/** A target's defences against one power. They are booleans, so two Resists count as one. */
export interface Defences {
  staggered?: boolean;
  resists?: boolean;
  vulnerable?: boolean;
  invulnerable?: boolean;
  immuneToCritical?: boolean;
}

export const meets = ({ min, max }: Line, total: number) => total >= (min ?? -Infinity) && total <= (max ?? Infinity);

/** Ours: Critical is only a tag on a line; no roll is critical by itself. */
export const linesFor = (power: Power, roll: Roll, target: Defences) =>
  power.lines.filter(
    (line) =>
      meets(line, roll.total) &&
      !(line.critical && target.immuneToCritical) &&
      (line.when !== "staggered" || target.staggered),
  );

/** Ours: Harm on a threshold or condition replaces the base Harm, and of several the greatest counts. */
function chooseHarm(lines: Line[], roll: Roll) {
  const named = lines.flatMap((line) =>
    line.effects.flatMap((effect) => (effect.type === "harm" ? [{ line, amount: effect.amount }] : [])),
  );
  const special = named.filter(({ line }) => hasThreshold(line) || line.when !== null);
  // If two dice show the same face, prefer the higher-ranked one: it matters once the die is stepped.
  const size = (amount: Amount) => readAmount(roll, amount) + (amount === "high" ? 0.2 : amount === "mid" ? 0.1 : 0);
  return (special.length > 0 ? special : named).toSorted((a, b) => size(b.amount) - size(a.amount))[0];
}

export const amountPhrase = (amount: Amount) => (typeof amount === "number" ? amount : phrase(`Die.${amount}`));

/**
 * Ours: choose the die, step it, read it, multiply, then apply Invulnerable. Flat Harm does not step.
 * `boost` is the steps that the attacker's own statuses add.
 */
export function harmOf(power: Power, roll: Roll, target: Defences, boost = 0): { harm: number; reasons: Phrase[] } {
  const lines = linesFor(power, roll, target);
  const reasons: Phrase[] = [];
  const because = (reason: string, data?: Phrase["data"]) => reasons.push(phrase(`Reason.${reason}`, data));
  if (target.immuneToCritical && power.lines.some((line) => line.critical && meets(line, roll.total))) {
    because("immuneToCritical");
  }
  const chosen = chooseHarm(lines, roll);
  if (!chosen) return { harm: 0, reasons };

  const effects = lines.flatMap((line) => line.effects);
  let { amount } = chosen;
  if (chosen.line.when === "staggered") because("staggered");
  if (typeof amount === "number") {
    because("flat", { amount });
  } else {
    const steps = effects.reduce((sum, effect) => sum + (effect.type === "step" ? effect.steps : 0), boost);
    because("die", { die: amountPhrase(amount), value: roll[amount] });
    if (steps !== 0) because(steps > 0 ? "stepsUp" : "stepsDown", { steps: Math.abs(steps) });
    if (target.resists) because("resists");
    if (target.vulnerable) because("vulnerable");
    const stepped = stepDie(amount, steps + (target.vulnerable ? 1 : 0) - (target.resists ? 1 : 0));
    if (stepped !== amount) because("stepped", { die: amountPhrase(stepped), value: roll[stepped] });
    amount = stepped;
  }

  let factor = 1;
  for (const { type } of effects) {
    if (type !== "double" && type !== "halve") continue;
    factor *= type === "double" ? 2 : 0.5;
    because(type);
  }
  const harm = scale(readAmount(roll, amount), factor);
  if (!target.invulnerable) return { harm, reasons };
  because("invulnerable");
  return { harm: Math.floor(harm / INVULNERABLE_DIVISOR), reasons };
}
