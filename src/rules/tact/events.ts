import * as v from "valibot";
import { Count, Damage, Finite, Id } from "./limits";

const character = Id;

export const FightEvent = v.variant("type", [
  v.object({ type: v.picklist(["began", "ended"]) }),
  v.object({
    type: v.picklist([
      ...(["joined", "removed", "died", "incapacitated", "recovered", "hadNoHp"] as const),
      ...(["switchedOut", "waiting", "withdrawn", "waitCancelled"] as const),
      ...(["threatened", "stood", "rollDismissed", "surrenderOffered", "surrenderDeclined"] as const),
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
    result: v.picklist(["rallies", "stands", "dies"]),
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
