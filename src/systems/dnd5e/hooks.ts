import { valueAt } from "../../compat/documents";

/** Reads from one of dnd5e's hook arguments, which have no types. */
export const at = (object: unknown, path: string) => (object instanceof Object ? valueAt(object, path) : undefined);

export function actorAt(object: unknown, path: string): Actor.Implementation | undefined {
  const actor = at(object, path);
  return actor instanceof CONFIG.Actor.documentClass ? actor : undefined;
}
