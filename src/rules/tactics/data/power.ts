import * as v from "valibot";
import { flag, key, list, name, note, optionalList, orNull, tag, whole, word } from "./fields";
import { StatusSchema } from "./status";
import * as words from "./words";

/** A die of the roll, or a flat number. */
const amount = v.union([word(words.DICE), whole(0, 99)]);
export type Amount = v.InferOutput<typeof amount>;

const on = v.optional(word(["target", "self"]), "target");
const until = v.optional(word(words.DURATIONS), "round");
const role = orNull(word([...words.MAIN_ROLES, ...words.SUB_ROLES]));

/** `restores` is "health", "endurance", "uses" or a resource's id. */
export const restoration = { restores: key, amount, half: flag };

const StatusEffectSchema = v.strictObject({ type: tag("status"), status: StatusSchema, until, on });

const EffectSchema = v.variant("type", [
  v.strictObject({ type: tag("harm"), amount }),
  v.strictObject({ type: tag("step"), steps: whole(-2, 2) }),
  v.strictObject({ type: word(["double", "halve", "extend"]) }),
  StatusEffectSchema,
  v.strictObject({ type: tag("harmAgainOnMove"), until }),
  v.strictObject({ type: tag("restore"), ...restoration, on }),
  v.strictObject({ type: tag("freeAction"), action: word(words.ACTIONS), on }),
  v.strictObject({ type: tag("move"), on }),
  v.strictObject({ type: tag("note"), text: note }),
]);
export type Effect = v.InferOutput<typeof EffectSchema>;

/** With neither `min` nor `max`, a line is part of the base effect. */
const LineSchema = v.pipe(
  v.strictObject({
    min: orNull(whole(0, 30)),
    max: orNull(whole(0, 30)),
    when: orNull(word(words.CONDITIONS)),
    critical: flag,
    effects: list(EffectSchema, 6),
  }),
  v.forward(
    v.check(({ min, max }) => min === null || max === null || min <= max, "emptyThreshold"),
    ["max"],
  ),
  v.forward(
    v.check(
      ({ when, effects }) =>
        when !== "defeats" || !effects.some(({ type }) => ["harm", "step", "double", "halve"].includes(type)),
      "harmAfterDefeat",
    ),
    ["when"],
  ),
);
export type Line = v.InferOutput<typeof LineSchema>;

export const PowerSchema = v.pipe(
  v.strictObject({
    id: key,
    name,
    kind: word(words.POWER_KINDS),
    role,
    targets: v.optional(word(words.TARGETS), "enemy"),
    count: v.optional(v.union([tag("all"), whole(1, 20)]), 1),
    range: v.optional(word(words.RANGES), "melee"),
    harmType: orNull(key),
    uses: orNull(whole(1, 20)),
    cost: orNull(v.strictObject({ resource: key, amount: whole(1, 99) })),
    trigger: orNull(
      v.strictObject({
        event: word(words.TRIGGERS),
        who: v.optional(word(words.TRIGGER_SUBJECTS), "self"),
        range: orNull(word(words.RANGES)),
      }),
    ),
    lines: list(LineSchema, 8),
    note,
  }),
  v.forward(
    v.check(({ kind, trigger }) => (kind === "reaction") === (trigger !== null), "triggerOnReactions"),
    ["trigger"],
  ),
  // Ours: a Standard has no limit on Uses, though it may have a cost.
  v.forward(
    v.check(({ kind, uses }) => kind !== "standard" || uses === null, "usesOnStandard"),
    ["uses"],
  ),
);
export type Power = v.InferOutput<typeof PowerSchema>;

/** Ours: a trait is always on. `onHarm` is applied whenever its bearer Harms someone. */
export const TraitSchema = v.strictObject({
  id: key,
  name,
  kind: v.optional(word(words.TRAIT_KINDS), "trait"),
  role,
  statuses: optionalList(StatusSchema, 6),
  onHarm: optionalList(StatusEffectSchema, 6),
  note,
});
export type Trait = v.InferOutput<typeof TraitSchema>;

export const effectsOf = (power: Power) => power.lines.flatMap((line) => line.effects);
export const isAttack = (power: Power) => effectsOf(power).some(({ type }) => type === "harm");
export const movesUser = (power: Power) =>
  effectsOf(power).some((effect) => effect.type === "move" && (effect.on === "self" || power.targets === "self"));
export const hasThreshold = (line: Line) => line.min !== null || line.max !== null;
export const needsRoll = (power: Power) =>
  power.lines.some(hasThreshold) ||
  effectsOf(power).some((effect) => "amount" in effect && typeof effect.amount === "string");

/** What Resist, Vulnerable and conditional Advantage can name about a power. */
export const tagsOf = (power: Power): string[] => (power.harmType ? [power.harmType, power.range] : [power.range]);
