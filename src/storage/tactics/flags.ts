import type * as v from "valibot";
import { read, type Reading } from "../reading";
import { valueAt } from "../../compat/documents";

/** Reads one of our flags by its schema. It is checked once per change, since every button and token asks. */
export function flagReader<Schema extends v.GenericSchema>(key: string, schema: Schema) {
  const known = new WeakMap<object, { json: string; reading: Reading<v.InferOutput<Schema>> }>();
  return (document: object): Reading<v.InferOutput<Schema>> => {
    const stored = valueAt(document, `flags.tact.${key}`) ?? null;
    const json = JSON.stringify(stored);
    const last = known.get(document);
    if (last?.json === json) return last.reading;
    const reading = read(schema, stored);
    known.set(document, { json, reading });
    return reading;
  };
}

/** Update data that sets one of our flags. */
export const flagged = (key: string, value: unknown): Record<string, unknown> => ({ [`flags.tact.${key}`]: value });
