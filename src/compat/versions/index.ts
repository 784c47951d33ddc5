// All differences between Foundry 13 and 14 are in this folder. Only it may cast, as the types cover only 13.
import { valueAt } from "../documents";

export const isV14 = () => game.release.generation >= 14;

/** Update data that deletes `key` from the object at `path`. */
export function deletion(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: valueAt(globalThis, "_del") } : { [`${path}.-=${key}`]: null };
}

/** Applies the user's roll mode (public, GM, blind or self) to chat message data. */
export function inCurrentMode<Data extends object>(data: Data): Data {
  const [method, setting] = isV14() ? ["applyMode", "messageMode"] : ["applyRollMode", "rollMode"];
  const apply = valueAt(ChatMessage, method) as (data: Data, mode: unknown) => unknown;
  apply.call(ChatMessage, data, settingOf("core", setting));
  return data;
}

/** Another package's setting, or undefined if this release does not register it. */
export function settingOf(namespace: string, key: string): unknown {
  const settings = game.settings as unknown as { settings: Map<string, unknown>; get(a: string, b: string): unknown };
  return settings.settings.has(`${namespace}.${key}`) ? settings.get(namespace, key) : undefined;
}

/** `Hooks`, for hook names that the types do not know: other packages' and our own. */
export const openHooks = Hooks as unknown as {
  on(hook: string, listener: (...args: unknown[]) => unknown): number;
  callAll(hook: string, ...args: unknown[]): void;
};

export interface EffectChange {
  key: string;
  /** Version 14's names: `add`, `multiply`, `upgrade` and so on, or a system's own. */
  type: string;
  value: unknown;
}

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  const changes = valueAt(effect, isV14() ? "system.changes" : "changes") ?? [];
  return (changes as (EffectChange & { mode: number })[]).map((change) => ({
    key: change.key,
    type: isV14() ? change.type : (MODES[change.mode] ?? "custom"),
    value: change.value,
  }));
}

/** Creation data that shows an effect's icon on the token even though it has no duration. */
export const alwaysShown = (): Record<string, unknown> =>
  isV14() ? { showIcon: valueAt(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") } : {};
