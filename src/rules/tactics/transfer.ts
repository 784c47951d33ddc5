import * as v from "valibot";
import { FORMAT_VERSION, optionalList, tag, whole } from "./data/fields";
import { PowerSchema } from "./data/power";
import { PresetSchema } from "./data/preset";
import { SheetSchema } from "./data/sheet";
import { type Phrase, phrase } from "./phrase";

const FORMAT = "tact-tactics";

/** In characters of text. */
export const MAX_IMPORT_LENGTH = 1_000_000;

const header = { format: tag(FORMAT), version: whole(1, Number.MAX_SAFE_INTEGER) };
const FileSchema = v.strictObject({
  ...header,
  characters: optionalList(SheetSchema, 200),
  powers: optionalList(PowerSchema, 500),
  presets: optionalList(PresetSchema, 50),
});
export type Collection = Omit<v.InferOutput<typeof FileSchema>, "format" | "version">;

/** `field` is a path such as "powers.0.range". */
export interface Problem {
  ok: false;
  reason: "tooLarge" | "notJson" | "notTactics" | "newerVersion" | "badField";
  field: string | null;
  message: Phrase;
}

const problem = (reason: Problem["reason"], data: Phrase["data"] = {}, field: string | null = null): Problem => ({
  ok: false,
  reason,
  field,
  message: phrase(`Import.${reason}`, data),
});

function faultOf({ type, message, expected, received, requirement }: v.BaseIssue<unknown>) {
  const say = (key: string, data?: Phrase["data"]) => phrase(`Fault.${key}`, data);
  // Our own checks carry the key of their message.
  if (type === "check") return say(message);
  if (expected === "never") return say("unknown");
  if (received === "undefined") return say("missing");
  if (type === "non_empty") return say("empty");
  if (typeof requirement === "number") return say(type, { limit: requirement });
  const found = received.slice(0, 60);
  return type === "picklist" ? say("notOneOf", { found, expected: expected ?? "" }) : say("invalid", { found });
}

/** Reads a file's or a form's data by one of our schemas, or names the first bad field. */
export function readData<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): { ok: true; value: v.InferOutput<Schema> } | Problem {
  const read = v.safeParse(schema, data, { abortEarly: true });
  if (read.success) return { ok: true, value: read.output };
  const field = v.getDotPath(read.issues[0])?.slice(0, 200) ?? "";
  return problem("badField", { field, fault: faultOf(read.issues[0]) }, field);
}

/** All or nothing. */
export function importText(text: string): ({ ok: true } & Collection) | Problem {
  if (text.length > MAX_IMPORT_LENGTH) return problem("tooLarge", { limit: MAX_IMPORT_LENGTH });
  let data: unknown;
  try {
    // Trimming also takes off a byte-order mark.
    data = JSON.parse(text.trim());
  } catch (error) {
    return problem("notJson", { detail: error instanceof Error ? error.message : "" });
  }
  if (!v.is(v.object({ format: header.format }), data)) return problem("notTactics", { format: FORMAT });
  const head = readData(v.object(header), data);
  if (!head.ok) return head;
  if (head.value.version > FORMAT_VERSION) return problem("newerVersion", { version: head.value.version });
  const file = readData(FileSchema, data);
  if (!file.ok) return file;
  const { characters, powers, presets } = file.value;
  return { ok: true, characters, powers, presets };
}

export const exportText = ({ characters = [], powers = [], presets = [] }: Partial<Collection>) =>
  `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, characters, powers, presets }, null, 2)}\n`;
