import { valueAt } from "../compat/documents";
import type { Scratch } from "./scratch";

export type Facts = Record<string, unknown>;

export type Skip = "fightRunning" | "noMap" | "noInterface" | "noMarker" | "noHp" | "notDcc" | "alone";

/** Facts that are seen but not expected are only for the report's reader. */
export type Outcome = { seen: Facts; expected: Facts } | { skipped: Skip };

/** `combat` is undefined while a real fight is running. */
export type Check = (scratch: Scratch, combat: Combat.Stored | undefined) => Promise<Outcome>;

/** For facts that should all be true. */
export const allOf = (seen: Record<string, boolean>): Outcome => ({
  seen,
  expected: Object.fromEntries(Object.keys(seen).map((key) => [key, true])),
});

const [PATIENCE_MS, GLANCE_MS] = [3000, 25];

/** Whether it comes true soon. Foundry draws, and may call hooks, after a write has resolved. */
export async function until(isSo: () => boolean): Promise<boolean> {
  for (let waited = 0; !isSo() && waited < PATIENCE_MS; waited += GLANCE_MS) {
    await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }
  return isSo();
}

/** Runs `act` while one object, and no other of its class, has this method in place of its own. */
export async function withMethod(object: object, name: string, method: unknown, act: () => Promise<unknown>) {
  Object.defineProperty(object, name, { value: method, configurable: true });
  await act().finally(() => Reflect.deleteProperty(object, name));
}

/** Calls a method that Foundry's types do not list. */
export function call(object: object, name: string, ...args: unknown[]): unknown {
  const method = valueAt(object, name);
  if (typeof method !== "function") throw new TypeError(`${name} is not a function`);
  return Reflect.apply(method, object, args);
}

/** Update data that differs every time, so that it is always sent. */
export const nudge = (): Facts => ({ "flags.tact.nudge": foundry.utils.randomID() });
