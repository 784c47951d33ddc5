import type { Amount } from "./data/power";
import { DICE, type Die } from "./data/words";

const KEPT = 3;
const MAX_ADVANTAGE = 3;
export const MAX_ESCALATION = 6;

export interface Roll extends Record<Die, number> {
  kept: number[];
  dropped: number[];
  advantage: number;
  escalation: number;
  /** With Escalation. */
  total: number;
}

export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

export const netAdvantage = (points: number) => clamp(points, -MAX_ADVANTAGE, MAX_ADVANTAGE);

export const diceFor = (advantage: number) => KEPT + Math.abs(netAdvantage(advantage));

export function readRoll(dice: readonly number[], advantage = 0, escalation = 0): Roll {
  const dropped = dice.toSorted((a, b) => a - b);
  const kept = dropped.splice(advantage > 0 ? -KEPT : 0, KEPT);
  const [low = 0, mid = 0, high = 0] = kept;
  return { kept, dropped, low, mid, high, advantage, escalation, total: low + mid + high + escalation };
}

/** Ours: steps up and down cancel first, and the result stops at Low and High. */
export const stepDie = (die: Die, steps: number): Die =>
  DICE[clamp(DICE.indexOf(die) + steps, 0, DICE.length - 1)] ?? die;

/** Ours: halves round up. */
export const scale = (value: number, factor: number) => Math.ceil(value * factor);

export const readAmount = (roll: Roll, amount: Amount, half = false) =>
  scale(typeof amount === "number" ? amount : roll[amount], half ? 0.5 : 1);
