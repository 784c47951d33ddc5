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
  const cache = new WeakMap<object, { version: unknown; reading: Reading<v.InferOutput<Schema>> }>();
  caches.push(cache);
  return (document: Flagged): Reading<v.InferOutput<Schema>> => {
    const stored = document.flags.tact?.[key];
    // A flag with no revision is small, and is compared whole.
    const revision = typeof stored === "object" && stored !== null ? numberAt(stored, "revision") : null;
    const version = revision ?? { stored };
    const last = cache.get(document);
    if (last && same(last.version, version)) return last.reading;
    const reading = read(schema, stored);
    cache.set(document, { version: structuredClone(version), reading });
    return reading;
  };
}

/** Update data that sets one of our flags. */
export const flagged = (key: string, value: unknown): Record<string, unknown> => ({ [`flags.tact.${key}`]: value });
