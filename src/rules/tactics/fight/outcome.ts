import type { PendingRoll } from "../data/encounter";
import { needsRoll, type Power } from "../data/power";
import { harmOf, linesFor } from "../harm";
import type { Phrase } from "../phrase";
import { readRoll, type Roll } from "../roll";
import { type Fighter, findFighter, type State, vitalsOf } from "./state";
import { boostOf, defencesOf } from "./statuses";

/** Everything that a power's card shows. Lines are given as indexes into `power.lines`. */
export interface Outcome {
  id: number;
  character: string;
  power: Power;
  /** Null for a power that reads no dice. */
  roll: Roll | null;
  /** The lines that apply to any of its targets. */
  linesMet: number[];
  targets: { character: string; harm: number; reasons: Phrase[]; lines: number[] }[];
}

function wouldDefeat(state: State, target: Fighter | undefined, harm: number): boolean {
  const vitals = target && !target.hasDoor && vitalsOf(state, target);
  return vitals ? !vitals.defeated && harm >= vitals.health.value + (vitals.endurance?.value ?? 0) : false;
}

/**
 * What a roll would do if applied now, so a Reaction used since it was rolled counts.
 * Ours: Staggered is judged before the Harm lands.
 */
export function outcomeOf(state: State, pending: PendingRoll): Outcome {
  const { id, character, power } = pending;
  const roll = readRoll(pending.dice, pending.advantage, pending.escalation);
  const user = findFighter(state, character);
  const boost = user ? boostOf(state, user, power) : 0;
  const targets = pending.targets.flatMap((each) => {
    const target = findFighter(state, each);
    if (!target) return [];
    const defences = defencesOf(state, target, power);
    const lines = linesFor(power, roll, defences).map((line) => power.lines.indexOf(line));
    return [{ character: each, ...harmOf(power, roll, defences, boost), lines }];
  });
  const defeats = targets.some((target) => wouldDefeat(state, findFighter(state, target.character), target.harm));
  const linesMet = power.lines.flatMap(({ when }, index) =>
    targets.some(({ lines }) => lines.includes(index)) && (when !== "defeats" || defeats) ? [index] : [],
  );
  return { id, character, power, roll: needsRoll(power) ? roll : null, linesMet, targets };
}
