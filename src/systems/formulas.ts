import { valueAt } from "../compat/documents";

/** Empty if there is no text or number there. */
export function textAt(object: object, path: string): string {
  const value = valueAt(object, path);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** Calls a method of the game system's that Foundry's types do not know. */
export function call(object: object, method: string, ...args: unknown[]): unknown {
  const found = valueAt(object, method);
  return typeof found === "function" ? Reflect.apply(found, object, args) : undefined;
}

/** Fills in a formula's `@` references. One that has no value stays, so that the formula is reported as unreadable. */
export const withData = (formula: string, data: object) =>
  formula
    .replace(/@([\w.]+)/g, (reference, path: string) => {
      const value = valueAt(data, path);
      // dnd5e's proficiency and scale values are objects that print as a formula.
      const text =
        value instanceof Object && value.toString !== Object.prototype.toString ? call(value, "toString") : value;
      return typeof text === "string" || typeof text === "number" ? String(text) || "0" : reference;
    })
    .replace(/\+\s*([+-])/g, "$1");
