import * as v from "valibot";
import { MoraleTrigger } from "./fight";
import { Count, Damage, Finite, Id } from "./limits";

const character = Id;

export const FightEvent = v.variant("type", [
  v.object({ type: v.picklist(["began", "ended"]) }),
  v.object({
    type: v.picklist([
      ...(["joined", "removed", "died", "incapacitated", "recovered", "hadNoHp"] as const),
      ...(["switchedOut", "waiting", "withdrawn", "waitCancelled"] as const),
      ...(["threatened", "stood", "rollDismissed", "surrenderOffered", "surrenderDeclined"] as const),
      "deathAccepted",
    ]),
    character,
  }),
  v.object({ type: v.literal("tappedOut"), character, surrendered: v.optional(v.boolean()) }),
  v.object({ type: v.literal("foundDown"), character, hp: Finite }),
  v.object({ type: v.literal("orderObeyed"), character, order: v.picklist(["tapOut", "stand"]) }),
  v.object({ type: v.literal("steppedIn"), character, replaces: v.nullable(Id) }),
  v.object({ type: v.picklist(["hit", "hitHeld", "hitDropped", "healed"]), character, amount: Damage }),
  v.object({ type: v.literal("reachedDoor"), character, asked: v.boolean() }),
  v.object({ type: v.literal("rollOwed"), character, score: Finite }),
  v.object({
    type: v.literal("rolled"),
    character,
    score: Finite,
    die: Count,
    /** R41: `fails` is a death that Luck could still turn. */
    result: v.picklist(["rallies", "stands", "dies", "fails"]),
  }),
  v.object({
    type: v.literal("luckBurned"),
    character,
    payer: Id,
    fleeting: Count,
    points: Count,
    /** A thief's Luck dice. */
    dice: v.array(Count),
    lowered: Count,
    result: v.picklist(["saved", "short", "dies"]),
  }),
  v.object({ type: v.literal("moraleDue"), trigger: MoraleTrigger }),
  v.object({
    type: v.literal("moraleRolled"),
    modifier: Finite,
    checks: v.array(v.object({ foes: v.array(Id), die: Count, will: Finite, holds: v.boolean() })),
  }),
  v.object({ type: v.literal("sideBeaten"), side: v.picklist(["players", "foes"]) }),
  v.object({
    type: v.literal("undone"),
    action: Id,
    character: v.nullable(Id),
    leftAlone: v.array(v.object({ what: v.picklist(["hp", "position", "turn", "slot"]), character: v.nullable(Id) })),
  }),
]);

export type FightEvent = v.InferOutput<typeof FightEvent>;
export type EventOf<Type extends FightEvent["type"]> = FightEvent & { type: Type };

/** How many of a decision's dice went into this event. Events use the dice in order. */
export function diceIn(event: FightEvent): number {
  if (event.type === "luckBurned") return event.dice.length;
  return event.type === "moraleRolled" ? event.checks.length : Number(event.type === "rolled");
}

/** Whether the GM must be able to undo this event, even if no command caused it. */
export const isDrastic = ({ type }: FightEvent) => ["rolled", "died", "tappedOut", "switchedOut"].includes(type);
