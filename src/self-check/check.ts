import { valueAt } from "../compat/documents";
import { isIdle } from "../socket/queue";
import type { Scratch } from "./scratch";

export type Facts = Record<string, unknown>;

export type Skip =
  "fightRunning" | "noMap" | "noInterface" | "noMarker" | "noHp" | "notDcc" | "alone" | "notHere" | "noExpiry";

/** A check passes if each `expected` fact matches `seen`. Any other seen facts only go in the report. */
export type Outcome = { seen: Facts; expected: Facts } | { skipped: Skip };

/** `combat` is undefined while a real fight is running. */
export type Check = (scratch: Scratch, combat: Combat.Stored | undefined) => Promise<Outcome>;

/** For facts that should all be true. */
export const allOf = (seen: Record<string, boolean>): Outcome => ({
  seen,
  expected: Object.fromEntries(Object.keys(seen).map((key) => [key, true])),
});

export const TIMEOUT_MS = 3000;
const POLL_MS = 25;

/** Polls until the condition is true or time runs out. Foundry may draw and call hooks after a write resolves. */
export async function until(condition: () => boolean): Promise<boolean> {
  for (let waited = 0; !condition() && waited < TIMEOUT_MS; waited += POLL_MS) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return condition();
}

/** Call before deleting an encounter. With Tactics on, the referee may still be writing to it. */
export const refereeIsDone = () => until(isIdle);

/** Replaces a method on this one object while `act` runs. */
export async function withMethod(object: object, name: string, method: unknown, act: () => Promise<unknown>) {
  Object.defineProperty(object, name, { value: method, configurable: true });
  await act().finally(() => Reflect.deleteProperty(object, name));
}

/** While `act` runs, calls `before` ahead of a method of this one object. The method waits if that returns a promise. */
export function watchingMethod(
  object: object,
  name: string,
  before: (...args: unknown[]) => Promise<void> | undefined,
  act: () => Promise<unknown>,
): Promise<void> {
  const method = valueAt(object, name);
  if (typeof method !== "function") throw new TypeError(`${name} is not a function`);
  const watcher = (...args: unknown[]): unknown => {
    const proceed = (): unknown => Reflect.apply(method, object, args);
    return before(...args)?.then(proceed) ?? proceed();
  };
  return withMethod(object, name, watcher, act);
}

/** Calls a method that Foundry's types do not list. */
export function call(object: object, name: string, ...args: unknown[]): unknown {
  const method = valueAt(object, name);
  if (typeof method !== "function") throw new TypeError(`${name} is not a function`);
  return Reflect.apply(method, object, args);
}

/** Update data that differs every time, since Foundry skips an update that changes nothing. */
export const uniqueUpdate = (): Facts => ({ "flags.tact.nudge": foundry.utils.randomID() });
