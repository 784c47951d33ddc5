import { valueAt } from "../compat/documents";

/** `super[method](...args)`, for a method of the game system's that Foundry's types do not know. */
export function inherited(Base: { prototype: object }, self: object, method: string, args: unknown[]): unknown {
  const original = valueAt(Base.prototype, method);
  return typeof original === "function" ? Reflect.apply(original, self, args) : undefined;
}
