import * as v from "valibot";
import { type Change, type Charge, chargeOf, type Chore, type Entry, isOwedAFate } from "./entries";
import { fateFor, FATES } from "./fates";
import { Count, Id, LIMITS } from "./limits";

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

/** What the world now shows of someone in the Aftermath. */
export interface Patient {
  dead: boolean;
  /** Null where the game system's HP is unknown to us. */
  hp: { path: string; value: number } | null;
  bleeding: boolean;
  /** What the game system would take for saving them. */
  rescueCost: Change[];
  stored(path: string): number | null;
}

/** `healed` still bears the mark of bleeding out, which tending takes off for nothing. */
export type Bleeding = "bleeding" | "healed" | "rescued" | "dead" | "gone" | "tended" | "waived";

/** R24. Someone whose actor is deleted has no patient. */
export function bleedingOf({ bleeding }: Entry, patient: Patient | undefined): Bleeding | null {
  if (!bleeding || bleeding.ended) return bleeding?.ended ?? null;
  if (!patient) return "gone";
  if (patient.dead) return "dead";
  if (!patient.bleeding) return "rescued";
  return (patient.hp?.value ?? 0) > 0 ? "healed" : "bleeding";
}

export const canBeTended = (state: Bleeding | null) => state === "bleeding" || state === "healed";

export type Settlement =
  | { kind: "made"; entries: Entry[]; chores: Chore[] }
  | { kind: "needsDie" }
  | { kind: "refused"; reason: "notInAftermath" | "notBleeding" | "nothingToWaive" | "noFate" | "actorGone" };

type Refusal = Extract<Settlement, { kind: "refused" }>["reason"];

/** The one way that an Aftermath's entries change. A ruling made twice changes nothing twice, but for a fate rolled again. */
export function rule(
  before: readonly Entry[],
  patients: ReadonlyMap<string, Patient>,
  ruling: Ruling,
  dice: readonly number[] = [],
): Settlement {
  const entries = structuredClone([...before]);
  const needsIt = (entry: Entry) =>
    ruling.type === "tend" ? canBeTended(bleedingOf(entry, patients.get(entry.character))) : isOwedAFate(entry);
  const subjects = entries.filter((entry) =>
    ruling.character ? entry.character === ruling.character : needsIt(entry),
  );
  if (ruling.character && subjects.length === 0) return { kind: "refused", reason: "notInAftermath" };

  const chores: Chore[] = [];
  for (const [index, entry] of subjects.entries()) {
    const done = ruleOn(entry, patients.get(entry.character), ruling, dice[index]);
    if (done === "needsDie") return { kind: done };
    if (typeof done === "string") return { kind: "refused", reason: done };
    chores.push(...done);
  }
  return { kind: "made", entries, chores };
}

function ruleOn(entry: Entry, patient: Patient | undefined, ruling: Ruling, die?: number) {
  switch (ruling.type) {
    case "tend":
      return endBleeding(entry, patient, "tended");
    case "waive":
      if (ruling.item === "bleeding") return endBleeding(entry, patient, "waived");
      return waiveCharge(entry, patient, ruling.item);
    case "waiveCondition":
      return waiveCondition(entry, ruling.index);
    default:
      return decideFate(entry, ruling, die);
  }
}

function endBleeding(entry: Entry, patient: Patient | undefined, how: "tended" | "waived"): Chore[] | Refusal {
  const { character, bleeding } = entry;
  const state = bleedingOf(entry, patient);
  if (state === how) return [];
  if (!bleeding || !patient || !canBeTended(state)) return "notBleeding";
  // The mark goes first: a system that sees the dying healed charges for the rescue itself.
  const chores: Chore[] = [{ kind: "stopBleeding", character }];
  if (state === "healed") return chores;

  bleeding.ended = how;
  if (how === "waived") return chores;
  const { hp, rescueCost } = patient;
  if (hp) chores.push({ kind: "write", character, changes: [{ path: hp.path, from: hp.value, to: 1 }] });
  entry.rescue = chargeOf(rescueCost);
  return entry.rescue ? [...chores, { kind: "charge", character, changes: rescueCost }] : chores;
}

function waiveCharge(entry: Entry, patient: Patient | undefined, item: "loss" | "rescue"): Chore[] | Refusal {
  const charge = entry[item];
  if (!charge) return "nothingToWaive";
  if (charge.waived) return [];
  if (!patient) return "actorGone";
  charge.waived = true;
  const later = item === "loss" && entry.rescue?.waived === false ? entry.rescue : null;
  const changes = charge.changes.flatMap((taken) => {
    const back = givenBack(taken, patient.stored(taken.path), later);
    if (!back) charge.leftAlone.push(taken);
    return back ?? [];
  });
  return [{ kind: "write", character: entry.character, changes }];
}

/** A later charge of our own is not someone else's change: it moves up by what is given back, and can still be waived. */
function givenBack({ path, from, to }: Change, now: number | null, later: Charge | null): Change | undefined {
  const onTop = later?.changes.find((change) => change.path === path && change.from === to && change.to === now);
  if (!onTop) return now === to ? { path, from: to, to: from } : undefined;
  const back = { path, from: onTop.to, to: onTop.to + from - to };
  [onTop.from, onTop.to] = [from, back.to];
  return back;
}

function waiveCondition({ character, conditions }: Entry, index: number): Chore[] | Refusal {
  const condition = conditions[index];
  if (!condition) return "nothingToWaive";
  const { effect, waived } = condition;
  condition.waived = true;
  return effect === null || waived ? [] : [{ kind: "endEffect", character, effect }];
}

function decideFate(
  { standing, fate }: Entry,
  ruling: Extract<Ruling, { type: `${string}Fate` }>,
  die?: number,
): Chore[] | Refusal | "needsDie" {
  if (standing !== "tapped") return "noFate";
  if (ruling.type === "wordFate") fate.words = ruling.words;
  else if (ruling.type === "pickFate") [fate.kind, fate.die] = [ruling.kind, null];
  else if (die === undefined) return "needsDie";
  else [fate.kind, fate.die] = [fateFor(die), die];
  return [];
}
