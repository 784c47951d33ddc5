import type { View } from "../rules/tact/game";
import { begin } from "../rules/tact/play";
import { encounterOf, isEnabled, readFight } from "../storage/fight";
import { readSnapshot } from "./snapshot";

/** Who would sit where, for an encounter that is to begin with TACT. */
export function previewOf(combat: Combat.Implementation): View | undefined {
  if (readFight(combat).state !== "absent" || !isEnabled(combat)) return undefined;
  const snapshot = readSnapshot(combat);
  const { extraFoeSlots, surprised } = encounterOf(combat);
  return { fight: begin(snapshot, extraFoeSlots, surprised).fight, snapshot };
}
