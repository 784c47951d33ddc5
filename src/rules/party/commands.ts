import * as v from "valibot";
import { Count, Damage, Id, LIMITS, listOf } from "../tact/limits";
import { AVAILABILITIES } from "./party";

export const MOST_EXPERIENCE = 1_000_000;

const command = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });

const actor = Id;
const actors = listOf(Id);
const grant = v.optional(v.boolean());
const Words = v.pipe(v.string(), v.maxLength(LIMITS.noteLength), v.trim());
const mark = { actor, aftermath: Id, note: v.nullable(Count) };

export const PartyCommand = v.variant("type", [
  command("order", { seat: Id, order: actors }),
  command("hit", { actor, amount: Damage }),
  command("heal", { actor, amount: Damage }),
  command("roll", { actor }),
  command("burnLuck", { actor }),
  command("acceptDeath", { actor }),

  /** A null seat keeps them in the party with no player. `ready` also takes them out of the reserve. */
  command("seat", { actors, seat: v.nullable(Id), before: v.optional(Id), grant, ready: v.optional(v.boolean()) }),
  /** With `most`, whoever would take a seat past that many goes to the reserve. */
  command("deal", { actors, seats: listOf(Id), most: v.optional(Count), grant }),
  command("replace", { seat: Id, grant }),
  command("availability", { actors, state: v.picklist(AVAILABILITIES) }),
  command("remove", { actors }),
  command("absent", { seat: Id, lentTo: v.nullable(Id) }),
  command("present", { seat: Id }),
  /** `also` are the members of a Party actor that was among the foes or in the encounter. */
  command("startFight", { combat: Id, scene: Id, foes: listOf(Id), also: actors }),
  command("join", { combat: Id, actors }),
  command("note", { actor, words: Words }),
  command("clearMark", mark),
  command("acceptFate", { ...mark, values: listOf(v.strictObject({ path: Id, to: Count }), LIMITS.notes) }),
  command("award", { aftermath: Id, amount: v.pipe(Count, v.maxValue(MOST_EXPERIENCE)) }),
  command("takeBackAward", { aftermath: Id }),
  command("tend", { actor }),
  command("dismissRoll", { actor }),
  command("kill", { actor }),
  command("epitaph", { actor, by: Words }),
  command("inherit", { actor, heir: Id }),
  command("journal", {}),
  /** Does nothing itself. Playing it makes the party catch up with the sheets and the Aftermaths. */
  command("sync", {}),
]);

export type PartyCommand = v.InferOutput<typeof PartyCommand>;
export type CommandOf<Type extends PartyCommand["type"]> = Extract<PartyCommand, { type: Type }>;

export const PARTY_REFUSALS = [
  ...(["gmOnly", "notYours", "noSuchSeat", "nobodyToDealTo", "rosterChanged", "noAftermath", "actorGone"] as const),
  ...(["notBleeding", "noRollOwed", "tooManyHits", "noHp", "alreadyDead"] as const),
  ...(["answerLuckFirst", "noFailedRoll", "notEnoughLuck"] as const),
  ...(["notAMember", "notACandidate", "partyFull", "memberDead", "emptyReserve", "borrowerAbsent"] as const),
  ...(["nobodyReady", "markGone", "changeAccepted", "notSuggested", "alreadyAwarded", "notAwarded"] as const),
  ...(["nobodyEarns", "noGrave", "nothingToInherit", "heirUnfit", "memberFighting"] as const),
] as const;

export type PartyRefusal = (typeof PARTY_REFUSALS)[number];
