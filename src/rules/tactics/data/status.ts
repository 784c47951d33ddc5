import * as v from "valibot";
import { key, orNull, tag, whole, word } from "./fields";
import { IMMUNITIES, PARTIES, ROLL_KINDS } from "./words";

/** `to` and `only` name a Harm type or a range. */
export const StatusSchema = v.variant("type", [
  v.strictObject({ type: word(["resist", "vulnerable", "invulnerable"]), to: key }),
  v.strictObject({ type: tag("immune"), to: word(IMMUNITIES) }),
  v.strictObject({
    type: word(["advantage", "disadvantage"]),
    amount: v.optional(whole(1, 3), 1),
    on: v.optional(word(["own", "against"]), "own"),
    rolls: v.optional(word(ROLL_KINDS), "all"),
    only: orNull(key),
    party: v.optional(word(PARTIES), "anyone"),
  }),
  v.strictObject({ type: word(["slowed", "immobilized", "noEscalationPenalty"]) }),
  v.strictObject({ type: tag("stepsHarm"), steps: whole(-2, 2), only: orNull(key) }),
  v.strictObject({ type: tag("harmOnMove"), amount: whole(0, 9999) }),
  v.strictObject({ type: tag("slots"), amount: whole(-99, 99) }),
]);
export type Status = v.InferOutput<typeof StatusSchema>;
