import * as v from "valibot";
import { flag, hasUniqueIds, key, name, note, optionalList, orNull, version, whole, word } from "./fields";
import { PowerSchema, restoration, TraitSchema } from "./power";
import { gameRules, type Preset } from "./preset";
import { ENEMY_TYPES, MAIN_ROLES } from "./words";

export const BUILT_IN_POOLS = ["health", "endurance", "uses"];

export const MAX_LOST = 9999;

/** We store what is lost, not what is left, because a Tier mismatch scales the maximum. */
const PoolSchema = v.strictObject({ name, max: whole(1, 999), lost: v.optional(whole(0, MAX_LOST), 0) });

const ResourceSchema = v.pipe(
  v.strictObject({
    id: v.pipe(
      key,
      v.check((id) => !BUILT_IN_POOLS.includes(id), "reservedId"),
    ),
    name,
    value: whole(0, 999),
    max: whole(0, 999),
    takesSlots: flag,
  }),
  v.forward(
    v.check(({ value, max }) => value <= max, "overMaximum"),
    ["value"],
  ),
);

/** One way to Recover or Recharge, for one of the resource `spends`. */
const RefillSchema = v.strictObject({ id: key, name, spends: key, ...restoration });
export type Refill = v.InferOutput<typeof RefillSchema>;

const unique = <Item extends v.GenericSchema<unknown, { id: string }>>(item: Item, max: number) =>
  v.pipe(
    optionalList(item, max),
    v.check((items) => hasUniqueIds(items), "repeatedId"),
  );

export const MAX_COMPLICATIONS = 50;
export const MAX_POWERS = 40;

/** The state that is kept between fights. */
export const SheetSchema = v.pipe(
  v.strictObject({
    version,
    name,
    preset: key,
    ...gameRules,
    level: v.optional(whole(0, 99), 0),
    tier: v.optional(whole(0, 9), 1),
    roles: optionalList(word(MAIN_ROLES), 3),
    enemyType: orNull(word(ENEMY_TYPES)),
    /** Ours: the GM can allow a given enemy two attacks a turn. */
    attacks: v.optional(whole(1, 2), 1),
    /** Ours: with TACT, only a character who is given a score to roll under has Death's Door. */
    doorScore: orNull(whole(1, 30)),
    wants: note,
    runsWhen: note,
    health: PoolSchema,
    endurance: orNull(PoolSchema),
    slots: orNull(whole(0, 99)),
    resources: unique(ResourceSchema, 20),
    refills: unique(RefillSchema, 20),
    traits: unique(TraitSchema, 20),
    powers: unique(PowerSchema, MAX_POWERS),
    /** A lasting Defeat adds one with an empty note, for the players to fill in. */
    complications: optionalList(v.strictObject({ note }), MAX_COMPLICATIONS),
  }),
  v.forward(
    v.check(({ refills, resources }) => {
      const ids = resources.map(({ id }) => id);
      return refills.every(
        ({ spends, restores }) => ids.includes(spends) && [...ids, ...BUILT_IN_POOLS].includes(restores),
      );
    }, "missingResource"),
    ["refills"],
  ),
);
export type Sheet = v.InferOutput<typeof SheetSchema>;

const USUAL_HEALTH = 12;

/** A sheet with a preset's rules, overridden by `fields`. Throws a ValiError if a field is invalid. */
export function newSheet(preset: Preset, fields: Partial<v.InferInput<typeof SheetSchema>> & { name: string }): Sheet {
  const { id, healthName, enduranceName, defeat, whileStaggered, escalationHindersTasks } = preset;
  const max = enduranceName ? USUAL_HEALTH / 2 : USUAL_HEALTH;
  return v.parse(SheetSchema, {
    preset: id,
    defeat,
    whileStaggered,
    escalationHindersTasks,
    health: { name: healthName, max },
    endurance: enduranceName ? { name: enduranceName, max } : null,
    ...fields,
  });
}

/** Null for a character whose game has no Slots. */
export function slotsOf(sheet: Sheet) {
  if (sheet.slots === null) return null;
  const extra = sheet.traits
    .flatMap((trait) => trait.statuses)
    .reduce((sum, status) => sum + (status.type === "slots" ? status.amount : 0), 0);
  const used = sheet.resources.reduce((sum, { takesSlots, value }) => sum + (takesSlots ? value : 0), 0);
  return { used, max: Math.max(0, sheet.slots + extra) };
}
