import type { View } from "../rules/tact/game";
import { begin } from "../rules/tact/play";
import { encounterOf, isEnabled, readFight } from "./storage/fight";
import { readTable } from "./table";

/** Who would sit where, for an encounter that is to begin with TACT. */
export function previewOf(combat: Combat.Implementation): View | undefined {
  if (readFight(combat).state !== "absent" || !isEnabled(combat)) return undefined;
  const table = readTable(combat);
  return { fight: begin(table, encounterOf(combat).extraFoeSlots).fight, table };
}
