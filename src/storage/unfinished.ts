import { endings, isUnfinished } from "./endings";
import { readFight } from "./fight";

/** Whether a fight is on, or an ending is not yet carried out. */
export function hasWork(): boolean {
  const { aftermaths, unsettled } = endings();
  const isFighting = game.combats.some((combat) => readFight(combat).state !== "absent");
  return isFighting || unsettled.length > 0 || aftermaths.some(isUnfinished);
}

export const isAnythingRefereed = () =>
  hasWork() ||
  "pending" in game.settings.get("tact", "seating") ||
  game.combats.some(({ flags }) => "tactics" in (flags.tact ?? {}));
