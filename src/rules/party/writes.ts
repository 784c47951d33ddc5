import * as v from "valibot";
import { PendingWrite } from "../tact/entries";
import { Count, Finite, Id } from "../tact/limits";

const Amount = v.object({ path: Id, by: Finite });

const actor = Id;

/** What a decision about the party has yet to do in Foundry. Each is safe to repeat. */
export const Write = v.variant("kind", [
  // The Aftermath's own writes, with an actor's UUID as their `character`.
  ...PendingWrite.options,
  /** Adds to numbers on a sheet. The same update leaves a receipt, so it counts once whatever else edits them. */
  v.object({ kind: v.literal("add"), actor, amounts: v.array(Amount) }),
  v.object({ kind: v.literal("inherit"), actor, heir: Id, items: v.array(Id), coins: v.array(Amount) }),
  v.object({ kind: v.literal("bleed"), actor, rounds: Count }),
  v.object({ kind: v.literal("luck"), character: Id, from: Count, to: Count }),
  v.object({ kind: v.literal("fleetingLuck"), user: Id, from: Count, to: Count }),
  v.object({ kind: v.literal("die"), actor }),
  v.object({ kind: v.literal("ownership"), actor, user: Id, level: v.nullable(v.number()) }),
  /** Moves them in any fight that is running. */
  v.object({ kind: v.literal("reseat"), actors: v.array(Id), seat: Id, loan: v.boolean() }),
  /** Puts these actors and tokens in the encounter, which is made if it does not exist, and begins the fight. */
  v.object({ kind: v.literal("startFight"), combat: Id, scene: Id, actors: v.array(Id), tokens: v.array(Id) }),
  /** Adds these actors to an encounter, and places their missing tokens. */
  v.object({ kind: v.literal("join"), combat: Id, actors: v.array(Id), ifRunning: v.boolean() }),
  /** Posts the card for a fight's experience. With an amount of 0, it deletes the card. */
  v.object({
    kind: v.literal("announceAward"),
    aftermath: Id,
    amount: Count,
    actors: v.array(Id),
    levelled: v.array(Id),
  }),
  v.object({ kind: v.literal("journal") }),
]);

export type Amount = v.InferOutput<typeof Amount>;
export type Write = v.InferOutput<typeof Write>;
export type WriteOf<Kind extends Write["kind"]> = Extract<Write, { kind: Kind }>;
