import * as v from "valibot";

const PATH_FAULT = 'it must be a path on the actor, such as "system.hp.value"';

export const FieldPath = v.pipe(
  v.string(PATH_FAULT),
  v.maxLength(200, PATH_FAULT),
  v.regex(/^system(\.[^.\s]+)+$/, PATH_FAULT),
);

export const MAX_SCORE_NAME = 60;

export const ScoreName = v.pipe(v.string(), v.maxLength(MAX_SCORE_NAME));

/** Where a system keeps the numbers that TACT needs. An empty `scoreName` means Constitution. */
export const SystemFields = v.object({
  hp: v.nullable(FieldPath),
  maxHp: v.nullable(FieldPath),
  score: v.nullable(FieldPath),
  level: v.nullable(FieldPath),
  scoreName: ScoreName,
});

export type SystemFields = v.InferOutput<typeof SystemFields>;

export const NO_FIELDS: SystemFields = { hp: null, maxHp: null, score: null, level: null, scoreName: "" };

let chosen = NO_FIELDS;

/** The fields that the GM chose, for a system that has no adapter. */
export const chosenFields = () => chosen;

export const useFields = (fields: SystemFields) => void (chosen = fields);
