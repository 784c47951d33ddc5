import * as v from "valibot";
import { flag, hasUniqueIds, key, list, name, optionalList, orNull, version, whole, word } from "./fields";
import { StatusSchema } from "./status";
import { DEFEATS, RANGES, ROUND_TYPES } from "./words";

/** `turns` and `activations` are how many each side takes in a row under Popcorn. */
export const RoundsSchema = v.strictObject({
  type: word(ROUND_TYPES),
  turns: v.optional(whole(1, 2), 1),
  activations: v.optional(whole(1, 2), 1),
});
export type Rounds = v.InferOutput<typeof RoundsSchema>;

/** What a sheet copies from its preset, so that characters of two games can share a world. */
export const gameRules = {
  defeat: v.optional(word(DEFEATS), "brief"),
  whileStaggered: optionalList(StatusSchema, 6),
  escalationHindersTasks: flag,
};

const harmType = v.strictObject({
  id: v.pipe(
    key,
    v.check((id) => !RANGES.some((range) => range === id), "reservedId"),
  ),
  name,
});

export const PresetSchema = v.strictObject({
  version,
  id: key,
  name,
  healthName: name,
  enduranceName: orNull(name),
  harmTypes: v.pipe(
    list(harmType, 4),
    v.minLength(2),
    v.check((types) => hasUniqueIds(types), "repeatedId"),
  ),
  rounds: RoundsSchema,
  ...gameRules,
});
export type Preset = v.InferOutput<typeof PresetSchema>;
