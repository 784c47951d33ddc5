import { host, warnDeprecated } from "../host.js";
import { expandObject, isPlainObject } from "../utils.js";

// Inside the stand-in, changes are always in 13's notation: "-=key" deletes and "==key" replaces.

export class ForcedDeletion {}

export class ForcedReplacement {
  static create(value) {
    return Object.assign(new ForcedReplacement(), { value });
  }
}

export const DELETE = new ForcedDeletion();

/** Turns documents and sets into plain data. */
export function toPlain(value) {
  if (Array.isArray(value) || value instanceof Set) return [...value].map(toPlain);
  if (!isPlainObject(value)) return value?.toObject?.() ?? value;
  const plain = {};
  for (const [key, inner] of Object.entries(value)) {
    if (inner instanceof ForcedDeletion) plain[`-=${key}`] = null;
    else if (inner instanceof ForcedReplacement) plain[`==${key}`] = toPlain(inner.value);
    else if (inner !== undefined && typeof inner !== "function") plain[key] = toPlain(inner);
  }
  return plain;
}

export const normalizeChanges = (changes) => toPlain(expandObject({ ...changes }));

/** Changes as this version shows them to packages. */
export function presentChanges(changes) {
  if (host.version < 14 || !isPlainObject(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), DELETE];
    return key.startsWith("==") ? [key.slice(2), ForcedReplacement.create(value)] : [key, presentChanges(value)];
  });
  return Object.fromEntries(entries);
}

export function warnOfOldNotation(changes) {
  if (host.version < 14 || !isPlainObject(changes)) return;
  for (const [key, value] of Object.entries(changes)) {
    if (/(^|\.)[-=]=/.test(key)) warnDeprecated(`the key "${key}"`, "_del or _replace");
    warnOfOldNotation(value);
  }
}
