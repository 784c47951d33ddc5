import * as v from "valibot";
import type { PendingWrite, Entry } from "./entries";
import { fateFor, FATES } from "./fates";
import { Count, Id, LIMITS } from "./limits";
import { bleedingOf, canBeTended, hasAFate, isOwedAFate, type ActorStatus } from "./actor-status";
import { refund } from "./refunds";

const character = Id;

/** Where `character` is optional, leaving it out means everyone who needs it. */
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
 * The one way that an Aftermath's entries change. A ruling made twice changes nothing twice, but for a fate rolled again.
 * `otherAftermaths` come back as `elsewhere`, since a wound or a charge may concern several.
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

  const chores: PendingWrite[] = [];
  for (const [index, entry] of named.entries()) {
    const others = [...entries, ...elsewhere.flat()].filter((each) => each !== entry && each.actor === entry.actor);
    // An actor with two tokens is tended once.
    if (ruling.type === "tend" && others.some((each) => named.slice(0, index).includes(each))) continue;
    const done = ruleOn({ entry, others, actorStatus: actorStatuses.get(entry.character) }, ruling, dice[index]);
    if (done === "needsDie") return { kind: done };
    if (typeof done === "string") return { kind: "refused", reason: done };
    chores.push(...done);
  }
  return { kind: "made", entries, elsewhere, chores };
}

function ruleOn(subject: Subject, ruling: Ruling, die?: number) {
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
  // The mark goes first: a system that sees the dying healed charges for the rescue itself.
  const chores: PendingWrite[] = [{ kind: "stopBleeding", character }];
  if (state === "healed") return chores;

  entry.bleeding ??= { rounds: 0, ended: null };
  // R31: the same bleeding may have run through several fights.
  for (const { bleeding } of [entry, ...others]) if (bleeding) bleeding.ended ??= how;
  if (how === "waived") return chores;
  const { hp, paths, rescueCost } = actorStatus;
  const from = paths.hp === null ? null : actorStatus.stored(paths.hp);
  if (paths.hp !== null && from !== null && hp !== null) {
    // An effect may add to the stored HP, and it is the sum that must be 1.
    chores.push({ kind: "write", character, changes: [{ path: paths.hp, from, to: from + 1 - hp }] });
  }
  entry.rescue = rescueCost && { changes: rescueCost, waived: false, leftAlone: [] };
  return rescueCost ? [...chores, { kind: "charge", character, changes: rescueCost }] : chores;
}

function waiveCharge({ entry, actorStatus, others }: Subject, item: "loss" | "rescue"): PendingWrite[] | Refusal {
  const charge = entry[item];
  if (!charge) return "nothingToWaive";
  if (charge.waived) return [];
  if (!actorStatus) return "actorGone";
  charge.waived = true;
  // A charge that took nothing cannot be placed in time by its values, so only this entry's own rescue counts.
  const elsewhere = others.flatMap(({ loss, rescue }) => [loss, rescue]).filter((each) => each?.changes.length);
  const standing = [entry.rescue, ...elsewhere].flatMap((each) => (each?.waived === false ? each : []));
  const wasRescued = [entry, ...others].some((each) => bleedingOf(each, actorStatus) === "rescued");
  const changes = refund(charge, standing, wasRescued ? actorStatus.systemRescue : [], actorStatus);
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
