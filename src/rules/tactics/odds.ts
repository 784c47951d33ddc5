import * as v from "valibot";
import { flag, whole } from "./data/fields";
import type { Power } from "./data/power";
import { type Defences, harmOf, meets } from "./harm";
import { diceFor, MAX_ESCALATION, netAdvantage, readRoll } from "./roll";

export interface Odds {
  meanHarm: number;
  /** Every amount that can come up, lowest first. */
  harm: { amount: number; chance: number }[];
  /** For each of the power's lines, the chance that the Total meets it. */
  lines: number[];
}

export interface OddsOptions {
  /** Negative for Disadvantage. */
  advantage?: number;
  escalation?: number;
  /** Steps that the attacker's statuses add to Harm. */
  boost?: number;
  target?: Defences;
}

const points = v.optional(whole(-99, 99));

/** Strict, so that a misspelt option in a macro is an error and not wrong odds. Escalation is capped as in play. */
export const OddsOptionsSchema = v.strictObject({
  advantage: points,
  escalation: v.optional(v.pipe(whole(0, 999), v.toMaxValue<number, number>(MAX_ESCALATION))),
  boost: points,
  target: v.nullish(
    v.strictObject({ staggered: flag, resists: flag, vulnerable: flag, invulnerable: flag, immuneToCritical: flag }),
    {},
  ),
});

const tallies = new Map<number, { kept: number[]; ways: number }[]>();

/** Every way the dice can fall, gathered by the three that are kept: at most 56 cases. */
function tally(advantage: number) {
  const known = tallies.get(advantage);
  if (known) return known;
  const count = diceFor(advantage);
  const cases = new Map<string, { kept: number[]; ways: number }>();
  for (let fall = 0; fall < 6 ** count; fall++) {
    const dice = Array.from({ length: count }, (_, place) => (Math.floor(fall / 6 ** place) % 6) + 1);
    const { kept } = readRoll(dice, advantage);
    cases.set(kept.join(), { kept, ways: (cases.get(kept.join())?.ways ?? 0) + 1 });
  }
  tallies.set(advantage, [...cases.values()]);
  return [...cases.values()];
}

export function odds(power: Power, { advantage = 0, escalation = 0, boost = 0, target = {} }: OddsOptions = {}): Odds {
  const cases = tally(netAdvantage(advantage)).map(({ kept, ways }) => {
    const roll = readRoll(kept, 0, escalation);
    return { ways, total: roll.total, harm: harmOf(power, roll, target, boost).harm };
  });
  const mean = (value: (each: { total: number; harm: number }) => number | boolean) =>
    cases.reduce((sum, each) => sum + each.ways * Number(value(each)), 0) / 6 ** diceFor(advantage);
  return {
    meanHarm: mean(({ harm }) => harm),
    harm: [...new Set(cases.map(({ harm }) => harm))]
      .sort((a, b) => a - b)
      .map((amount) => ({ amount, chance: mean(({ harm }) => harm === amount) })),
    lines: power.lines.map((line) => mean(({ total }) => meets(line, total))),
  };
}
