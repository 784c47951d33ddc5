import * as v from "valibot";
import { Id } from "../rules/tact/limits";
import type { DamageHandlers } from "./adapter";
import { holdAtZero } from "./dcc/hold";
import { FieldPath, ScoreName } from "./fields";

// All of the adapters that loads at start-up.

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

export type Description = v.InferOutput<typeof Description>;

function faultIn(issue: v.BaseIssue<unknown>): string {
  const member = v.getDotPath(issue);
  if (member === null) return "the adapter must be an object";
  if (issue.expected === "never") return `"${member}" is not a member of an adapter`;
  return issue.input === undefined ? `"${member}" is missing` : `"${member}" is wrong: ${issue.message}`;
}

/** Calls another package's function. An error is logged, not thrown, so that it cannot stop a fight. */
export function attempt(call: ((argument: unknown) => unknown) | undefined, argument: unknown): unknown {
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

const descriptions = new Map<string, Description>();
let isConnected = false;

export const registeredDescription = () => descriptions.get(game.system.id);

export const hasAdapter = (id: string = game.system.id) => id === "dcc" || id === "dnd5e" || descriptions.has(id);

/** Hooks up what cannot wait for the first encounter. */
export function connectSystem(handlers: DamageHandlers): void {
  isConnected = true;
  attempt(registeredDescription()?.listen, publicHandlers(handlers));
  if (game.system.id !== "dcc") return;
  holdAtZero(handlers);
  if (game.modules.get("xcc")?.active) void import("./dcc/xcc").then(({ guardXccSheets }) => guardXccSheets(handlers));
}

function refuse(fault: string): never {
  throw new Error(`TACT cannot register this adapter: ${fault}.`);
}

export const systemsApi = {
  /** Must be called from the `tact.init` hook. Any later is too late to extend the system's classes. */
  registerAdapter(systemId: unknown, description: unknown): void {
    if (typeof systemId !== "string" || systemId === "") refuse("the first argument must be a system's id");
    const result = v.safeParse(Description, description);
    if (!result.success) refuse(result.issues.map(faultIn).join("; "));
    if (hasAdapter(systemId)) refuse(`"${systemId}" already has one`);
    if (isConnected) refuse('it is too late. Call registerAdapter from the "tact.init" hook');
    descriptions.set(systemId, result.output);
  },
};
