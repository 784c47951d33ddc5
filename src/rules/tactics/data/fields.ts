import * as v from "valibot";

/** The format of every stored sheet, encounter, preset and exported file. */
export const FORMAT_VERSION = 1;

const squash = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

/** A schema for one of these keywords, ignoring letter case and spacing. */
export const word = <const Words extends readonly string[]>(words: Words) =>
  v.pipe(
    v.string(),
    v.transform((text): string => words.find((known) => squash(known) === squash(text)) ?? text),
    v.picklist(words),
  );

export const tag = <const Word extends string>(name: Word) => word([name]);

/** A schema for an integer. It accepts a numeric string too, since forms and hand-edited files have those. */
export const whole = (min: number, max: number) =>
  v.pipe(
    v.union([v.number(), v.string()]),
    v.transform((value) => (typeof value === "string" && /^\s*[+-]?\d+(\.0{1,2})?\s*$/.test(value) ? +value : value)),
    v.number(),
    v.integer(),
    v.minValue(min),
    v.maxValue(max),
  );

export const flag = v.optional(
  v.union([
    v.boolean(),
    v.pipe(
      word(["true", "false"]),
      v.transform((text) => text === "true"),
    ),
  ]),
  false,
);

export const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.optional(v.nullable(schema), null);

/** The length is checked first, so an overlong list is refused without reading it. */
export const list = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.pipe(v.array(v.unknown()), v.maxLength(max), v.array(item));

export const optionalList = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.optional(list(item, max), () => []);

export const hasUniqueIds = (items: readonly { id: string }[]) =>
  new Set(items.map(({ id }) => id)).size === items.length;

export const version = v.optional(whole(FORMAT_VERSION, FORMAT_VERSION), FORMAT_VERSION);
export const name = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\p{Cc}+/gu, " ")),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(100),
);
export const note = v.optional(v.pipe(v.string(), v.maxLength(2000)), "");

/** The id of a power, resource or Harm type. Lower-cased, so that "Energy" and "energy" match. */
export const key = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.nonEmpty(), v.maxLength(60));

/** Foundry's id for a character, slot or zone. The rules never parse it. */
export const hostId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
