import * as v from "valibot";
import { numberAt } from "../../compat/documents";
import { FieldPath } from "../../systems/fields";

const MAX_DEPTH = 6;

/** Prepared data may point at documents and lists, which are not the actor's own numbers. */
const isBranch = (value: unknown): value is object =>
  value instanceof Object && !(Symbol.iterator in value) && !(value instanceof foundry.abstract.Document);

/** The path of every number in an actor's system data, derived ones too, in alphabetical order. */
export function numberPaths(actor: Actor.Implementation): string[] {
  const walk = (branch: object, path: string, above: readonly object[]): string[] =>
    Object.entries(branch).flatMap(([key, value]: [string, unknown]) => {
      if (key.startsWith("_")) return [];
      if (!isBranch(value)) return `${path}.${key}`;
      return above.includes(value) || above.length > MAX_DEPTH ? [] : walk(value, `${path}.${key}`, [...above, value]);
    });
  return walk(actor.system, "system", [actor.system])
    .filter((path) => v.is(FieldPath, path) && numberAt(actor, path) !== null)
    .sort();
}
