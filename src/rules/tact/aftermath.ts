import * as v from "valibot";
import type { PendingWrite, Entry } from "./entries";
import { fateFor, FATES } from "./fates";
import { Count, Id, LIMITS } from "./limits";
import { bleedingOf, canBeTended, hasAFate, isOwedAFate, type ActorStatus } from "./actor-status";
import { refund } from "./refunds";

const character = Id;

/** If `character` is optional and left out, the ruling applies to everyone who needs it. */
export const Ruling = v.variant("type", [
  v.strictObject({ type: v.literal("tend"), character: v.optional(character) }),
  v.strictObject({ type: v.literal("waive"), character, item: v.picklist(["loss", "rescue", "bleeding"]) }),
  v.strictObject({ type: v.literal("waiveCondition"), character, index: Count }),
  v.strictObject({ type: v.literal("pickFate"), character, kind: v.nullable(v.picklist(FATES)) }),
  v.strictObject({
    type: v.literal("wordFate"),
    character,
    words: v.pipe(v.string(), v.maxLength(LIMITS.noteLength), v.trim()),
  }),
  v.strictObject({ type: v.literal("rollFate"), character: v.optional(character) }),
]);

export type Ruling = v.InferOutput<typeof Ruling>;

export type Settlement =
  | { kind: "made"; entries: Entry[]; elsewhere: Entry[][]; chores: PendingWrite[] }
  | { kind: "needsDie" }
  | { kind: "refused"; reason: "notInAftermath" | "notBleeding" | "nothingToWaive" | "noFate" | "actorGone" };

type Refusal = Extract<Settlement, { kind: "refused" }>["reason"];

interface Subject {
  entry: Entry;
  actorStatus: ActorStatus | undefined;
  /** The same actor's other entries, in this Aftermath or another. */
  others: Entry[];
}

/**
 * Applies one GM ruling to an Aftermath's entries. Repeating a ruling has no effect, except rolling a fate again. The
 * updated `otherAftermaths` are returned as `elsewhere`, since one wound or charge can appear in several.
 */
export function rule(
  before: readonly Entry[],
  actorStatuses: ReadonlyMap<string, ActorStatus>,
  ruling: Ruling,
  dice: readonly number[] = [],
  otherAftermaths: readonly Entry[][] = [],
): Settlement {
  const [entries, elsewhere] = [structuredClone([...before]), structuredClone([...otherAftermaths])];
  const needsIt = (entry: Entry, actorStatus = actorStatuses.get(entry.character)) =>
    ruling.type === "tend" ? canBeTended(bleedingOf(entry, actorStatus)) : isOwedAFate(entry, actorStatus);
  const named = entries.filter((entry) => (ruling.character ? entry.character === ruling.character : needsIt(entry)));
  if (ruling.character && named.length === 0) return { kind: "refused", reason: "notInAftermath" };

  const writes: PendingWrite[] = [];
  for (const [index, entry] of named.entries()) {
    const others = [...entries, ...elsewhere.flat()].filter((each) => each !== entry && each.actor === entry.actor);
    // An actor with two tokens is tended once.
    if (ruling.type === "tend" && others.some((each) => named.slice(0, index).includes(each))) continue;
    const done = applyRuling({ entry, others, actorStatus: actorStatuses.get(entry.character) }, ruling, dice[index]);
    if (done === "needsDie") return { kind: done };
    if (typeof done === "string") return { kind: "refused", reason: done };
    writes.push(...done);
  }
  return { kind: "made", entries, elsewhere, chores: writes };
}

function applyRuling(subject: Subject, ruling: Ruling, die?: number) {
  switch (ruling.type) {
    case "tend":
      return endBleeding(subject, "tended");
    case "waive":
      return ruling.item === "bleeding" ? endBleeding(subject, "waived") : waiveCharge(subject, ruling.item);
    case "waiveCondition":
      return waiveCondition(subject.entry, ruling.index);
    default:
      return decideFate(subject, ruling, die);
  }
}

function endBleeding({ entry, actorStatus, others }: Subject, how: "tended" | "waived"): PendingWrite[] | Refusal {
  const { character } = entry;
  const state = bleedingOf(entry, actorStatus);
  if (state === how) return [];
  if (!actorStatus || !canBeTended(state)) return "notBleeding";
  // Remove the bleeding effect first. If the system saw a dying character healed, it would charge for the rescue too.
  const writes: PendingWrite[] = [{ kind: "stopBleeding", character }];
  if (state === "healed") return writes;

  entry.bleeding ??= { rounds: 0, ended: null };
  // R31: the same bleeding may be listed in several Aftermaths, so end it in all of them.
  for (const { bleeding } of [entry, ...others]) if (bleeding) bleeding.ended ??= how;
  if (how === "waived") return writes;
  const { hp, paths, rescueCost } = actorStatus;
  const from = paths.hp === null ? null : actorStatus.stored(paths.hp);
  if (paths.hp !== null && from !== null && hp !== null) {
    // An effect may add to the stored HP, and it is the shown HP that must become 1.
    writes.push({ kind: "write", character, changes: [{ path: paths.hp, from, to: from + 1 - hp }] });
  }
  entry.rescue = rescueCost && { changes: rescueCost, waived: false, leftAlone: [] };
  return rescueCost ? [...writes, { kind: "charge", character, changes: rescueCost }] : writes;
}

function waiveCharge({ entry, actorStatus, others }: Subject, item: "loss" | "rescue"): PendingWrite[] | Refusal {
  const charge = entry[item];
  if (!charge) return "nothingToWaive";
  if (charge.waived) return [];
  if (!actorStatus) return "actorGone";
  charge.waived = true;
  // Skip other entries' charges that took nothing: with no values, we cannot tell if they came before this one.
  const elsewhere = others.flatMap(({ loss, rescue }) => [loss, rescue]).filter((each) => each?.changes.length);
  const unwaived = [entry.rescue, ...elsewhere].flatMap((each) => (each?.waived === false ? each : []));
  const wasRescued = [entry, ...others].some((each) => bleedingOf(each, actorStatus) === "rescued");
  const changes = refund(charge, unwaived, wasRescued ? actorStatus.systemRescue : [], actorStatus);
  return [{ kind: "refund", character: entry.character, changes }];
}

function waiveCondition({ character, conditions }: Entry, index: number): PendingWrite[] | Refusal {
  const condition = conditions[index];
  if (!condition) return "nothingToWaive";
  const { effect, waived } = condition;
  condition.waived = true;
  return effect === null || waived ? [] : [{ kind: "endEffect", character, effect }];
}

function decideFate(
  { entry, actorStatus }: Subject,
  ruling: Extract<Ruling, { type: `${string}Fate` }>,
  die?: number,
): PendingWrite[] | Refusal | "needsDie" {
  const { fate } = entry;
  if (!hasAFate(entry, actorStatus)) return "noFate";
  if (ruling.type === "wordFate") fate.words = ruling.words;
  else if (ruling.type === "pickFate") [fate.kind, fate.die] = [ruling.kind, null];
  else if (die === undefined) return "needsDie";
  else [fate.kind, fate.die] = [fateFor(die), die];
  return [];
}
