import * as v from "valibot";
import { Id } from "../rules/tact/limits";
import type { DamageHandlers, SystemAdapter } from "./adapter";
import { FieldPath, ScoreName } from "./fields";
import { adapterFor } from "./unknown";

/**
 * The argument of `api.registerAdapter`.
 * It is public API, so it is kept separate from the internal `SystemAdapter`.
 */
const Description = v.strictObject({
  hp: FieldPath,
  maxHp: FieldPath,
  score: FieldPath,
  level: v.optional(FieldPath),
  scoreName: v.optional(ScoreName, ""),
  incapacitating: v.optional(v.array(Id)),
  kind: v.optional(v.function()),
  isBeneficial: v.optional(v.function()),
  fighter: v.optional(v.function()),
  listen: v.optional(v.function()),
});

const Kind = v.picklist(["pc", "npc", "group"]);

function faultIn(issue: v.BaseIssue<unknown>): string {
  const member = v.getDotPath(issue);
  if (member === null) return "the adapter must be an object";
  if (issue.expected === "never") return `"${member}" is not a member of an adapter`;
  return issue.input === undefined ? `"${member}" is missing` : `"${member}" is wrong: ${issue.message}`;
}

/** Calls another package's function. An error is logged, not thrown, so that it cannot stop a fight. */
function attempt(call: ((argument: unknown) => unknown) | undefined, argument: unknown): unknown {
  try {
    return call?.(argument);
  } catch (error) {
    console.error("TACT: a registered adapter failed.", error);
    return undefined;
  }
}

const publicHandlers = (handlers: DamageHandlers) => ({
  isInFight: (actor: Actor.Implementation) => handlers.isInFight(actor),
  holds: (actor: Actor.Implementation, options?: object) => handlers.holds(actor, options),
  hit: (actor: Actor.Implementation, amount: number) => handlers.hit(actor, amount),
  heal: (actor: Actor.Implementation, amount: number) => handlers.heal(actor, amount),
  mayAttack: (...attack: Parameters<DamageHandlers["mayAttack"]>) => handlers.mayAttack(...attack),
  attacked: (actor: Actor.Implementation, targets: TokenDocument.Implementation[], missed = false) =>
    handlers.attacked(actor, targets, missed),
});

/**
 * Builds an adapter, with defaults for whatever is left out.
 * Returns an error message if the description is invalid.
 */
export function adapterFrom(description: unknown): SystemAdapter | string {
  const result = v.safeParse(Description, description);
  if (!result.success) return result.issues.map(faultIn).join("; ");
  const { incapacitating, kind, isBeneficial, fighter, listen, level = null, ...fields } = result.output;
  const usual = adapterFor(() => ({ ...fields, level }));
  return {
    ...usual,
    fighter,
    incapacitating: incapacitating ?? usual.incapacitating,
    kind(actor) {
      const answer = attempt(kind, actor);
      return v.is(Kind, answer) ? answer : usual.kind(actor);
    },
    isBeneficial(effect) {
      const answer = attempt(isBeneficial, effect);
      return typeof answer === "boolean" ? answer : usual.isBeneficial(effect);
    },
    listen(handlers) {
      usual.listen(handlers);
      attempt(listen, publicHandlers(handlers));
    },
  };
}
