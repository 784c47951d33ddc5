import type { Amount } from "./data/power";
import type { EnemyType } from "./data/words";

/** Worth is in tenths of an Elite, to keep sums exact. Ours: `health` and `harm`. */
export const ENEMIES = {
  swarm: { tenths: 2, perActivation: 5, health: 1, harm: 1 },
  minion: { tenths: 5, perActivation: 2, health: 4, harm: "low" },
  elite: { tenths: 10, perActivation: 1, health: 8, harm: "mid" },
  prime: { tenths: 20, perActivation: 1, health: 16, harm: "mid" },
} as const satisfies Record<EnemyType, { tenths: number; perActivation: number; health: number; harm: Amount }>;

/** Ours: an untyped foe goes alone. */
export const groupSize = (type: EnemyType | null) => (type ? ENEMIES[type].perActivation : 1);

/** Splits foes, in order, into groups that activate together and share a TACT slot. Ours: a smaller group counts. */
export function groupsOf<Foe extends { enemyType: EnemyType | null }>(
  foes: readonly Foe[],
  heads: (foe: Foe) => number = () => 1,
): Foe[][] {
  const groups: Foe[][] = [];
  for (const foe of foes) {
    const open = groups.find(
      (group) =>
        group[0]?.enemyType === foe.enemyType &&
        group.reduce((sum, member) => sum + heads(member), heads(foe)) <= groupSize(foe.enemyType),
    );
    if (open) open.push(foe);
    else groups.push([foe]);
  }
  return groups;
}
