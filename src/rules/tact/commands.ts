import * as v from "valibot";
import { Side } from "./fight";
import { Damage, ExtraFoeSlots, Finite, Id, LIMITS, listOf, Note } from "./limits";
import { FoeRole } from "./steps";

const command = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });

const character = Id;

/** A loan lasts for this fight only, and `grant` gives ownership with the seat. */
const seating = { characters: listOf(Id), loan: v.optional(v.boolean()), grant: v.optional(v.boolean()) };

const MoraleModifier = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-LIMITS.moraleModifier),
  v.maxValue(LIMITS.moraleModifier),
);

/** R41. These can also be sent to the Aftermath of a fight that ended with the question open. */
export const LuckAnswer = v.variant("type", [
  command("burnLuck", { character }),
  /** `character` is the halfling who pays. */
  command("shareLuck", { character, ally: Id }),
  command("acceptDeath", { character }),
]);

/** Each command names its character, so that a double click or a stale window cannot affect the replacement. */
export const Command = v.variant("type", [
  command("switchOut", { character, replacement: Id }),
  command("tapOut", { character, replacement: v.optional(Id) }),
  command("withdraw", { character }),
  command("repick", { character, replacement: Id }),
  command("stand", { character }),
  command("roll", { character }),
  ...LuckAnswer.options,
  command("offerSurrender", { character }),
  command("attack", { character, targets: listOf(Id), missed: v.boolean(), spell: v.optional(v.boolean()) }),
  command("hit", {
    character,
    amount: Damage,
    /** Set when the damage is already on the sheet: the HP before it. */
    from: v.optional(Finite),
    anyway: v.optional(v.boolean()),
    /** R16: they were benched when the damage was dealt, so drop it even if they have stepped in since. */
    spared: v.optional(v.boolean()),
  }),
  command("heal", { character, amount: Damage }),
  /** With `forNow`, the order is not remembered for the next fight. */
  command("reorder", { seat: Id, order: listOf(Id), forNow: v.optional(v.boolean()) }),
  command("note", { character, notes: listOf(Note, LIMITS.notes) }),

  command("threaten", { targets: listOf(Id) }),
  command("clearThreat", { character }),
  command("dismissRoll", { character }),
  command("answerSurrender", { character, accept: v.boolean() }),
  command("kill", { character }),
  command("knockOut", { character, on: v.boolean() }),
  command("conceal", { character, on: v.boolean() }),
  command("giveDoor", { character, on: v.nullable(v.boolean()) }),
  command("recall", { character }),
  command("remove", { character }),
  command("seat", { ...seating, seat: Id, before: v.optional(Id) }),
  command("deal", { ...seating, seats: listOf(Id) }),
  command("foeSlots", { extra: ExtraFoeSlots }),
  command("setRole", { characters: listOf(Id), role: v.nullable(FoeRole) }),
  command("alongside", { character, partner: v.nullable(Id) }),
  command("surprise", { side: v.nullable(Side) }),
  command("rollMorale", { modifier: MoraleModifier }),
  command("flee", { characters: listOf(Id) }),
  command("absent", { seat: Id }),
  command("undo", {}),
  /** Does nothing itself. Playing it makes the fight catch up with changes to actors and the tracker. */
  command("sync", {}),
]);

export type Command = v.InferOutput<typeof Command>;

/** Commands that start and stop a fight, rather than play in it. */
export const EncounterCommand = v.variant("type", [
  v.strictObject({ type: v.picklist(["begin", "takeBackBegin", "expectDeletion", "settle"]) }),
  v.strictObject({ type: v.literal("enable"), on: v.boolean() }),
]);

export type EncounterCommand = v.InferOutput<typeof EncounterCommand>;

export interface Sender {
  userId: string;
  isGM: boolean;
}
