import * as v from "valibot";
import { FORMAT_VERSION, optionalList, tag, whole } from "./data/fields";
import { PowerSchema } from "./data/power";
import { type Preset, PresetSchema } from "./data/preset";
import { type Sheet, SheetSchema } from "./data/sheet";
import { type Phrase, phrase } from "./phrase";
import { harmTypesInPower, harmTypesInSheet, harmTypesInStatuses, missingFor } from "./references";

const FORMAT = "tact-tactics";

export const MAX_IMPORT_MEGABYTES = 50;
/** Counted in characters, each of which is at least one byte. */
export const MAX_IMPORT_LENGTH = MAX_IMPORT_MEGABYTES * 1_000_000;
const MAX_ENTRIES = 5000;

const header = { format: tag(FORMAT), version: whole(1, Number.MAX_SAFE_INTEGER) };
const FileSchema = v.strictObject({
  ...header,
  characters: optionalList(SheetSchema, MAX_ENTRIES),
  powers: optionalList(PowerSchema, MAX_ENTRIES),
  presets: optionalList(PresetSchema, MAX_ENTRIES),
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
  const faultPhrase = (key: string, data?: Phrase["data"]) => phrase(`Fault.${key}`, data);
  // Our own checks carry the key of their message.
  if (type === "check") return faultPhrase(message);
  if (expected === "never") return faultPhrase("unknown");
  if (received === "undefined") return faultPhrase("missing");
  if (type === "non_empty") return faultPhrase("empty");
  if (typeof requirement === "number") return faultPhrase(type, { limit: requirement });
  const found = received.slice(0, 60);
  const choices = expected?.replace(/^\(|\)$/g, "").replaceAll(" | ", ", ") ?? "";
  return type === "picklist"
    ? faultPhrase("notOneOf", { found, expected: choices })
    : faultPhrase("invalid", { found });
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

/** Ids are read in lower case, so two that look different may be one. */
function repeatedIdIn(list: string, items: readonly { id: string }[]): Problem | undefined {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    const field = `${list}.${index}.id`;
    if (seen.has(id)) return problem("badField", { field, fault: phrase("Fault.repeatsId", { id }) }, field);
    seen.add(id);
  }
  return undefined;
}

/** Parses a whole file. If any field is bad, nothing is returned but the problem. */
export function importText(text: string): ({ ok: true } & Collection) | Problem {
  if (text.length > MAX_IMPORT_LENGTH) return problem("tooLarge", { limit: MAX_IMPORT_MEGABYTES });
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
  return (
    repeatedIdIn("powers", powers) ?? repeatedIdIn("presets", presets) ?? { ok: true, characters, powers, presets }
  );
}

export const exportText = ({ characters = [], powers = [], presets = [] }: Partial<Collection>) =>
  `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, characters, powers, presets }, null, 2)}\n`;

/** The ids that a collection uses but neither it nor `known` defines. Each is listed once, with its first user. */
export function unknownIn({ characters, powers, presets }: Collection, known: readonly Preset[]): Phrase[] {
  const all = [...known, ...presets];
  const harmTypes = new Set(all.flatMap((preset) => preset.harmTypes.map(({ id }) => id)));
  const found = new Map<string, Phrase>();
  const note = (kind: string, name: string, ids: string[]) => {
    for (const id of ids.filter((each) => !found.has(`${kind}.${each}`))) {
      found.set(`${kind}.${id}`, phrase(`Import.${kind}`, { name, id }));
    }
  };
  const noteHarmTypes = (name: string, ids: string[]) =>
    note(
      "unknownHarmType",
      name,
      ids.filter((id) => !harmTypes.has(id)),
    );
  for (const sheet of characters) {
    if (!all.some(({ id }) => id === sheet.preset)) note("unknownPreset", sheet.name, [sheet.preset]);
    noteHarmTypes(sheet.name, harmTypesInSheet(sheet));
    note(
      "unknownResource",
      sheet.name,
      sheet.powers.flatMap((power) => missingFor(sheet, power)),
    );
  }
  for (const power of powers) noteHarmTypes(power.name, harmTypesInPower(power));
  for (const { name, whileStaggered } of presets) noteHarmTypes(name, harmTypesInStatuses(whileStaggered));
  return [...found.values()];
}

/** Which of `presets` a sheet needs: its own, and any that names one of its other Harm types. */
export function presetsFor(sheet: Sheet, presets: readonly Preset[]): Preset[] {
  const defines = ({ harmTypes }: Preset, id: string) => harmTypes.some((type) => type.id === id);
  const own = presets.filter(({ id }) => id === sheet.preset);
  const others = harmTypesInSheet(sheet).flatMap((id) => [...own, ...presets].find((each) => defines(each, id)) ?? []);
  return [...new Set([...own, ...others])];
}
