import type { EnemyType } from "./data/words";
import { ENEMIES } from "./enemies";

/** In tenths of an Elite per PC. */
const DIFFICULTIES = [
  { difficulty: "easy", tenths: 10 },
  { difficulty: "moderate", tenths: 15 },
  { difficulty: "harder", tenths: 20 },
  { difficulty: "veryChallenging", tenths: 30 },
] as const;

/** Ours: a fight has the highest difficulty whose budget it reaches, and is trivial below the lowest. */
export type Difficulty = "trivial" | (typeof DIFFICULTIES)[number]["difficulty"];

export interface Budget {
  elites: number;
  elitesPerPc: number;
  difficulty: Difficulty;
  /** How many foes have no type. They add nothing to the budget. */
  untyped: number;
  /** The next difficulty up. Adding any one entry of `add` reaches it. */
  next: { difficulty: Difficulty; elites: number; add: Record<EnemyType, number> } | null;
}

/** Null if there are no PCs. */
export function budget(foes: readonly (EnemyType | null)[], pcs: number): Budget | null {
  if (pcs < 1) return null;
  const worth = foes.reduce((sum, type) => sum + (type ? ENEMIES[type].tenths : 0), 0);
  const next = DIFFICULTIES.find(({ tenths }) => worth < tenths * pcs);
  const missing = next ? next.tenths * pcs - worth : 0;
  const needed = (type: EnemyType) => Math.ceil(missing / ENEMIES[type].tenths);
  const add = { swarm: needed("swarm"), minion: needed("minion"), elite: needed("elite"), prime: needed("prime") };
  return {
    elites: worth / 10,
    elitesPerPc: worth / (10 * pcs),
    difficulty: DIFFICULTIES.findLast(({ tenths }) => worth >= tenths * pcs)?.difficulty ?? "trivial",
    untyped: foes.filter((type) => type === null).length,
    next: next ? { difficulty: next.difficulty, elites: missing / 10, add } : null,
  };
}
