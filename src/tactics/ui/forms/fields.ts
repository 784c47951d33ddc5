import { freeId, idFor, type Problem } from "../../../rules/tactics";
import { localize, textOf } from "../../i18n";

export type Data = Record<string, unknown>;

export interface Choice {
  value: string;
  label: string;
}

/** A form's layout. `fields` may depend on the data so far, which is how a choice of kind changes the rest. */
export type Field = { key: string; label?: string } & (
  | { kind: "kept"; initial?: () => unknown }
  | { kind: "text" | "note" | "number"; initial?: string | number; optional?: boolean }
  | { kind: "flag"; initial?: boolean }
  | { kind: "choice"; choices: Choice[]; optional?: boolean; blank?: string; initial?: string; open?: boolean }
  | { kind: "choices"; choices: Choice[]; open?: boolean }
  | { kind: "group"; fields: Layout; optional?: boolean }
  | {
      kind: "list";
      fields: Layout;
      fixed?: boolean;
      initial?: Data[];
      title?: (entry: Data) => string;
      /** The names of whatever needs an entry, which then cannot be removed. */
      usersOf?: (entry: Data) => string[];
    }
);

export type Layout = (data: Data) => Field[];

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

export const dataIn = (value: unknown): Data => (isData(value) ? value : {});

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textIn = (value: unknown) => (typeof value === "string" || typeof value === "number" ? String(value) : "");

/** A choice among the rules' own words, named under `names` in `lang/`. */
export const wordsOf = (names: string, words: readonly string[]) =>
  words.map((value) => ({ value, label: localize(`${names}.${value}`) }));

export const choice = (
  key: string,
  choices: Choice[],
  more: { optional?: boolean; blank?: string; open?: boolean; initial?: string; label?: string } = {},
): Field => ({
  key,
  kind: "choice",
  choices,
  ...more,
});

/** For a choice that narrows something down, so that choosing nothing means "Any". */
export const orAny = () => ({ optional: true, blank: localize("Form.any") });

export const when = (applies: boolean, field: Field) => (applies ? [field] : []);

function valueFor(field: Field, value: unknown): unknown {
  switch (field.kind) {
    case "kept":
      return value ?? field.initial?.();
    case "flag":
      return value ?? field.initial ?? false;
    case "choice": {
      const isOffered = field.choices.some((each) => each.value === textIn(value));
      if (isOffered || (field.open && textIn(value) !== "")) return value;
      return field.optional ? null : (field.initial ?? field.choices[0]?.value ?? "");
    }
    case "choices":
      return listIn(value).filter(
        (chosen) => field.open === true || field.choices.some((each) => each.value === chosen),
      );
    case "group":
      return field.optional && !isData(value) ? null : complete(field.fields, dataIn(value));
    case "list":
      return listIn(value ?? field.initial).map((entry) => complete(field.fields, dataIn(entry)));
    default:
      return field.optional && textIn(value) === "" ? null : (value ?? field.initial ?? "");
  }
}

/** Exactly the layout's keys, each with a value that its input can show. */
export function complete(layout: Layout, data: Data): Data {
  const fill = (from: Data) =>
    Object.fromEntries(layout(from).map((field) => [field.key, valueFor(field, from[field.key])]));
  // The first pass settles the choices that the rest of the layout depends on.
  return fill({ ...data, ...fill(data) });
}

// A stored id is in lower case, so none begins like this.
const DRAFT_ID = "NEW-";

/** A new entry's id until it is saved, so that renaming it breaks no reference to it. */
export const draftId = () => `${DRAFT_ID}${foundry.utils.randomID()}`;

/** Gives the new entries of these lists ids made from their names, wherever the data names them. */
export function withIds(data: Data, lists: string[], reserved: readonly string[]): Data {
  const ids = new Map<unknown, string>();
  for (const entries of lists.map((key) => listIn(data[key]).map(dataIn))) {
    const taken = [...reserved, ...entries.map(({ id }) => textIn(id))];
    for (const { id, name } of entries.filter((entry) => textIn(entry.id).startsWith(DRAFT_ID))) {
      const made = idFor(textIn(name)) && freeId(idFor(textIn(name)), taken);
      ids.set(id, made);
      taken.push(made);
    }
  }
  return dataIn(JSON.parse(JSON.stringify(data), (_, value: unknown) => ids.get(value) ?? value));
}

export const entriesOf = (entries: unknown): Choice[] =>
  listIn(entries)
    .map(dataIn)
    .map(({ id, name }) => ({ value: textIn(id), label: textIn(name) || localize("Form.unnamed") }));

export const labelOf = ({ key, label }: Field) => label ?? localize(`Field.${key}`);

/** The labels that lead to a field, such as "Resources 1" and "Value". A step with no input keeps its own name. */
function labelsAlong([key, ...rest]: string[], layout: Layout, data: Data): string[] {
  if (key === undefined) return [];
  // An entry's id is made from its name.
  const field = layout(data).find((each) => each.key === (key === "id" ? "name" : key));
  if (!field) return [key, ...rest];
  const [label, value, [index, ...within]] = [labelOf(field), data[field.key], rest];
  if (field.kind === "group") return [label, ...labelsAlong(rest, field.fields, dataIn(value))];
  if (field.kind !== "list" || index === undefined) return [label];
  const entry = dataIn(listIn(value)[Number(index)]);
  return [field.title?.(entry) ?? `${label} ${Number(index) + 1}`, ...labelsAlong(within, field.fields, entry)];
}

/** Faults whose wording for a file quotes its keys. */
const REWORDED = ["emptyThreshold", "harmAfterDefeat", "overMaximum"];

function reworded(fault: Problem["message"]["data"][string] | undefined): Record<string, string> {
  if (typeof fault !== "object" || Array.isArray(fault)) return {};
  const key = fault.key.replace("TACTICS.Fault.", "");
  if (key === "invalid") return { fault: localize(fault.data.found === '""' ? "Fault.empty" : "Form.Fault.notWhole") };
  return REWORDED.includes(key) ? { fault: localize(`Form.Fault.${key}`) } : {};
}

/** Says what is wrong in the form's own labels, where a file's problem gives a path. */
export function faultText({ field, message }: Problem, layout: Layout, data: Data): string {
  const labels = labelsAlong(field?.split(".") ?? [], layout, data);
  return textOf({ ...message, data: { ...message.data, ...reworded(message.data.fault), field: labels.join(" › ") } });
}
