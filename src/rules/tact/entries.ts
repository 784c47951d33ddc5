import * as v from "valibot";
import { FATES } from "./fates";
import { FailedRoll } from "./fight";
import { Count, Finite, Id } from "./limits";

export const Change = v.object({ path: Id, from: Finite, to: Finite });

/** The loss of 1 Stamina or Constitution, and any HP lost with it. `changes` is empty if the score was at its floor. */
const Charge = v.object({
  changes: v.array(Change),
  waived: v.boolean(),
  /** What a waiver did not give back, because something else had changed it. */
  leftAlone: v.array(Change),
});

/** One character's entry in the Aftermath (R28). */
export const Entry = v.object({
  character: Id,
  actor: Id,
  name: v.string(),
  img: v.string(),
  seat: Id,
  /** R6: hidden from players. */
  secret: v.boolean(),
  standing: v.picklist(["active", "passive", "tapped", "incapacitated", "dead"]),
  /** They are tapped out because their surrender was accepted. */
  surrendered: v.optional(v.boolean()),
  /** R38: they acted alongside someone. */
  companion: v.optional(v.boolean()),
  /** They had the dead status when the fight ended, so they are alive once it is gone. */
  markedDead: v.optional(v.boolean()),
  /** R31: they were left at 0 HP and healed afterwards, so a later 0 HP is not this fight's doing. */
  healedSince: v.optional(v.boolean()),
  /** Their HP when the fight ended. */
  hp: v.nullable(Finite),
  maxHp: v.nullable(Finite),
  /** Harmful effects that outlast the fight, and notes (R27). `effect` is the effect's UUID, or null for a note. */
  conditions: v.array(v.object({ name: v.string(), effect: v.nullable(Id), waived: v.boolean() })),
  /** T15: the point lost for rolling at the Door. */
  loss: v.nullable(Charge),
  bleeding: v.nullable(v.object({ rounds: Count, ended: v.nullable(v.picklist(["tended", "waived", "rescued"])) })),
  /** R24: what the game system charged for the tending. */
  rescue: v.nullable(Charge),
  /** R41: a question about Luck that was open when the fight ended, and the halflings who may pay. */
  failedRoll: v.optional(v.object({ ...FailedRoll.entries, charms: v.array(Id) })),
  /** T9: one of `FATES`, the GM's own text, or both. */
  fate: v.object({ kind: v.nullable(v.picklist(FATES)), die: v.nullable(Count), words: v.string() }),
});

/** A change that an Aftermath has yet to write to an actor. Each is safe to repeat. */
export const PendingWrite = v.variant("kind", [
  v.object({ kind: v.literal("stopBleeding"), character: Id }),
  v.object({ kind: v.picklist(["write", "charge", "refund"]), character: Id, changes: v.array(Change) }),
  v.object({ kind: v.literal("endEffect"), character: Id, effect: Id }),
]);

export type Change = v.InferOutput<typeof Change>;
export type Charge = v.InferOutput<typeof Charge>;
export type Entry = v.InferOutput<typeof Entry>;
export type PendingWrite = v.InferOutput<typeof PendingWrite>;

export const isLeftAtZero = ({ standing, hp, bleeding, healedSince }: Entry) =>
  standing !== "dead" && hp === 0 && bleeding?.ended !== "tended" && !healedSince;

export const chargeOf = (changes: Change[]): Charge | null =>
  changes.length > 0 ? { changes, waived: false, leftAlone: [] } : null;

/** Whether the fight left the GM anything to tend, waive or decide. */
export const hasAnythingToSettle = ({ standing, loss, bleeding, conditions }: Entry) =>
  standing === "tapped" || loss !== null || bleeding !== null || conditions.length > 0;
