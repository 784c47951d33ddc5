import * as v from "valibot";
import { Count, Finite, Id } from "./limits";

/** `level` is set only on Foundry 14. */
const Position = v.object({ scene: Id, x: Finite, y: Finite, elevation: Finite, level: v.optional(Id) });

/** A user's ownership level for an actor. Null leaves it to the actor's default. */
const Level = v.nullable(v.number());

/** What is kept about an actor from fight to fight (R1). */
export const Memory = v.object({
  seat: v.nullable(Id),
  /** Their place on their roster. */
  rank: v.nullable(v.number()),
  door: v.nullable(v.boolean()),
  /** Who was made an owner for the length of a loan, and the ownership that they had before. */
  loan: v.optional(v.nullable(v.object({ to: Id, level: Level })), null),
});

export const LAST_WAVE = 9;

/** R37: what the GM has marked a foe as. It is kept on the token, so that it can be set long before a fight. */
export const FoeRole = v.variant("kind", [
  v.object({ kind: v.literal("boss") }),
  v.object({ kind: v.literal("held"), wave: v.pipe(Count, v.minValue(1), v.maxValue(LAST_WAVE)) }),
]);

/** One change to write to Foundry. Each records the value that it expects, so applying it late or twice is harmless. */
export const Step = v.variant("kind", [
  v.object({ kind: v.literal("hp"), character: Id, from: Finite, to: Finite }),
  v.object({ kind: v.literal("dead"), character: Id, to: v.boolean() }),
  v.object({ kind: v.literal("position"), character: Id, from: Position, to: Position }),
  v.object({ kind: v.literal("memory"), character: Id, from: Memory, to: Memory }),
  v.object({ kind: v.literal("ownership"), character: Id, user: Id, from: Level, to: Level }),
  v.object({ kind: v.literal("role"), character: Id, from: v.nullable(FoeRole), to: v.nullable(FoeRole) }),
  /** R38: the UUID of their partner's actor, which is remembered for later fights. */
  v.object({ kind: v.literal("partner"), character: Id, from: v.nullable(Id), to: v.nullable(Id) }),
  /** R41: the points that are left to burn. */
  v.object({ kind: v.literal("luck"), character: Id, from: Count, to: Count }),
  v.object({ kind: v.literal("fleetingLuck"), user: Id, from: Count, to: Count }),
  /** Sets the initiative to `value`, or rolls it if there is none. `slot` may be an extra row's id. */
  v.object({ kind: v.literal("initiative"), slot: Id, value: v.optional(v.nullable(Finite)) }),
  v.object({ kind: v.literal("endTurn"), slot: Id, round: Count }),
  v.object({ kind: v.literal("giveTurn"), slot: Id, round: Count, fromRound: Count }),
]);

export type Step = v.InferOutput<typeof Step>;
export type FoeRole = v.InferOutput<typeof FoeRole>;
export type Memory = v.InferOutput<typeof Memory>;
export type Position = v.InferOutput<typeof Position>;

export const NOWHERE: Position = { scene: "none", x: 0, y: 0, elevation: 0 };

/** A position with no level matches any level. */
export const sameLevel = (a: Position, b: Position) => (a.level ?? b.level) === (b.level ?? a.level);

export const samePosition = (a: Position, b: Position) =>
  a.scene === b.scene && a.x === b.x && a.y === b.y && a.elevation === b.elevation && sameLevel(a, b);

export const sameMemory = (a: Memory, b: Memory) =>
  a.seat === b.seat &&
  a.rank === b.rank &&
  a.door === b.door &&
  a.loan?.to === b.loan?.to &&
  a.loan?.level === b.loan?.level;

/** Whether its value can come back to what the step expects, so that taking it again would count twice. */
export const canRecur = ({ kind }: Step) =>
  kind === "hp" || kind === "dead" || kind === "luck" || kind === "fleetingLuck";
