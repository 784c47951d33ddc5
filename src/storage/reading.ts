import * as v from "valibot";
import { numberAt } from "../compat/documents";
import { describe } from "./faults";

export { describe };

/** Stored data that we cannot read is reported and never written over. */
export interface Unreadable {
  state: "unreadable";
  reason: "malformedData" | "newerFormat";
  detail: string;
}

export type Reading<Data> = { state: "read"; data: Data } | { state: "absent" } | Unreadable;

/** The version of everything that TACT stores. */
export const FORMAT = 1;

export const versioned = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object({ format: v.literal(FORMAT), ...entries });

export function read<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): Reading<v.InferOutput<Schema>> {
  const isObject = typeof stored === "object" && stored !== null && !Array.isArray(stored);
  if (stored === undefined || stored === null || (isObject && Object.keys(stored).length === 0)) {
    return { state: "absent" };
  }
  const format = isObject ? numberAt(stored, "format") : null;
  if (format !== null && format > FORMAT) return { state: "unreadable", reason: "newerFormat", detail: String(format) };
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return { state: "read", data: result.output };
  return { state: "unreadable", reason: "malformedData", detail: describe(result.issues) };
}

export const dataOf = <Data>(reading: Reading<Data>) => (reading.state === "read" ? reading.data : undefined);

/** Thrown to stop a job that needs data which cannot be read. The referee turns it into a refusal. */
export class UnreadableError extends Error {
  constructor(readonly fault: Unreadable) {
    super(fault.detail);
  }
}

/** Use this before a write, so that unreadable data is never overwritten. */
export function readOrThrow<Data>(reading: Reading<Data>): Data | undefined {
  if (reading.state === "unreadable") throw new UnreadableError(reading);
  return dataOf(reading);
}
