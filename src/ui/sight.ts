import { previewOf } from "../foundry/preview";
import { viewOf } from "../foundry/table";
import type { Sight } from "./buttons";

export function sightOf(combat: Combat.Implementation): Sight | undefined {
  const view = viewOf(combat);
  const shown = view ?? previewOf(combat);
  return shown && { ...shown, combat, begun: view !== undefined };
}
