import type * as v from "valibot";
import { numberAt } from "../compat/documents";
import { same } from "../rules/same";
import { read, type Reading } from "./reading";

interface Flagged {
  flags: { tact?: Record<string, unknown> };
}

const caches: WeakMap<object, unknown>[] = [];

/** For a document that has been updated: someone may have edited a flag and left its revision alone. */
export function forgetFlags(document: object): void {
  for (const cache of caches) cache.delete(document);
}

/** Reads one of our flags by its schema. It is parsed once per change, since every button and token asks. */
export function flagReader<Schema extends v.GenericSchema>(key: string, schema: Schema) {
  const cache = new WeakMap<object, { stored: unknown; version: unknown; reading: Reading<v.InferOutput<Schema>> }>();
  caches.push(cache);
  return (document: Flagged): Reading<v.InferOutput<Schema>> => {
    const stored = document.flags.tact?.[key];
    const revision = typeof stored === "object" && stored !== null ? numberAt(stored, "revision") : null;
    const last = cache.get(document);
    // A flag with no revision is compared whole, but only when Foundry has made a new copy of it.
    if (last && revision === null && last.stored === stored) return last.reading;
    const version = revision ?? { stored };
    if (last && same(last.version, version)) return Object.assign(last, { stored }).reading;
    const reading = read(schema, stored);
    cache.set(document, { stored, version: structuredClone(version), reading });
    return reading;
  };
}

/** Update data that sets one of our flags. */
export const flagged = (key: string, value: unknown): Record<string, unknown> => ({ [`flags.tact.${key}`]: value });
