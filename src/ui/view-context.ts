import { previewOf } from "../combat/preview";
import { viewOf } from "../combat/snapshot";
import type { ViewContext } from "./buttons";

export function viewContextOf(combat: Combat.Implementation): ViewContext | undefined {
  const view = viewOf(combat);
  const shown = view ?? previewOf(combat);
  return shown && { ...shown, combat, begun: view !== undefined };
}
