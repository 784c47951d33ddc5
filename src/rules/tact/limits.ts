import * as v from "valibot";

/** All are far above real use. Input over a limit is refused. */
export const LIMITS = {
  characters: 1000,
  damage: 1_000_000,
  pendingHits: 100,
  notes: 20,
  noteLength: 500,
  extraFoeSlots: 100,
  moraleModifier: 10,
  undoDepth: 10,
} as const;

export const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Finite = v.pipe(v.number(), v.finite());
export const Damage = v.pipe(Count, v.maxValue(LIMITS.damage));
export const Note = v.pipe(v.string(), v.maxLength(LIMITS.noteLength), v.trim(), v.nonEmpty());
export const ExtraFoeSlots = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-LIMITS.extraFoeSlots),
  v.maxValue(LIMITS.extraFoeSlots),
);

/** A list schema that checks the length first, so that an oversized list is refused without being read. */
export const listOf = <Item extends v.GenericSchema>(item: Item, most: number = LIMITS.characters) =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most, `Expected a list of at most ${most}`),
    v.array(item),
  );
