export interface ScoreSheet {
  score: number;
  maxScore: number;
  hp: number;
  maxHp: number;
}

/** R23. `hpChange` is what the game system takes for a lower modifier: zero or less. */
export function afterScoreLoss(sheet: ScoreSheet, floors: Omit<ScoreSheet, "hp">, hpChange: number): ScoreSheet {
  // Never raises a value that is already under its floor.
  const lower = (value: number, change: number, floor: number) => Math.max(value + change, Math.min(value, floor));
  return {
    score: lower(sheet.score, -1, floors.score),
    maxScore: lower(sheet.maxScore, -1, floors.maxScore),
    hp: lower(sheet.hp, hpChange, 1),
    maxHp: lower(sheet.maxHp, hpChange, floors.maxHp),
  };
}
