import { type Change, type Entry, hasAnythingToSettle } from "./entries";
import { GM_SEAT } from "./fight";

/** What the sheet of someone in an Aftermath shows now. Someone whose actor is deleted has no patient. */
export interface ActorStatus {
  /** They have the dead status. */
  dead: boolean;
  /** Null where it is unknown to us. */
  hp: number | null;
  maxHp: number | null;
  /** Where the actor stores those two. Null where we cannot write them. */
  paths: { hp: string | null; maxHp: string | null };
  bleeding: boolean;
  /** What the game system would take for saving them. Null where it never charges. */
  rescueCost: Change[] | null;
  /** What the game system took if it has just saved them itself. */
  systemRescue: Change[];
  stored(path: string): number | null;
}

const isDown = (hp: number | null) => hp !== null && hp <= 0;

/** `healed` still bears the mark of bleeding out, which tending takes off for nothing. */
export type Bleeding = "bleeding" | "healed" | "rescued" | "dead" | "gone" | "tended" | "waived";

/** R24. */
export function bleedingOf({ bleeding, hp }: Entry, actorStatus: ActorStatus | undefined): Bleeding | null {
  // Someone who fell with no Door may be bleeding out by the game system's own rules.
  if (!bleeding)
    return isDown(hp) && actorStatus?.bleeding && !actorStatus.dead && isDown(actorStatus.hp) ? "bleeding" : null;
  if (bleeding.ended) return bleeding.ended;
  if (!actorStatus) return "gone";
  if (actorStatus.dead) return "dead";
  if (!actorStatus.bleeding) return "rescued";
  return (actorStatus.hp ?? 0) > 0 ? "healed" : "bleeding";
}

/** A rescue by other means is read off the sheet. Once it is recorded, a later wound is not taken for this one. */
export function withRescueRecorded(entry: Entry, actorStatus: ActorStatus | undefined): Entry {
  if (!entry.bleeding || bleedingOf(entry, actorStatus) !== "rescued") return entry;
  return { ...entry, bleeding: { ...entry.bleeding, ended: "rescued" } };
}

export const canBeTended = (state: Bleeding | null) => state === "bleeding" || state === "healed";

/** Whoever fell with no Door may never have had the dead status, and is dead until healed. */
export function isDead(entry: Entry, actorStatus: ActorStatus | undefined): boolean {
  if (actorStatus?.dead) return true;
  if (entry.standing !== "dead") return false;
  return !actorStatus || (!entry.markedDead && !entry.bleeding && !actorStatus.bleeding && (actorStatus.hp ?? 0) <= 0);
}

/** R22: left at 0 HP by the fight, still there, and in no danger from it. */
export function isStable(entry: Entry, actorStatus: ActorStatus | undefined): boolean {
  const wasSaved = entry.bleeding?.ended === "tended" || entry.bleeding?.ended === "rescued";
  if (!isDown(entry.hp) || wasSaved || isDead(entry, actorStatus)) return false;
  return actorStatus ? isDown(actorStatus.hp) && !actorStatus.bleeding : !entry.bleeding;
}

/** T9. */
export const hasAFate = (entry: Entry, actorStatus: ActorStatus | undefined) =>
  entry.standing === "tapped" && !isDead(entry, actorStatus);

/** A foe who fled may be given a fate, but is owed none. */
export const isOwedAFate = (entry: Entry, actorStatus: ActorStatus | undefined) =>
  hasAFate(entry, actorStatus) && entry.seat !== GM_SEAT && entry.fate.kind === null && entry.fate.words === "";

/** Whether there is nothing to say of them but their HP. */
export const isUnscathed = (entry: Entry, actorStatus: ActorStatus | undefined) =>
  !hasAnythingToSettle(entry) && entry.standing !== "dead" && !actorStatus?.dead && !isDown((actorStatus ?? entry).hp);

/** Whether the GM has still to tend them, decide their fate, or see what they were charged. */
export const isUnsettled = (entry: Entry, actorStatus: ActorStatus | undefined, reviewed: boolean) =>
  bleedingOf(entry, actorStatus) === "bleeding" ||
  isOwedAFate(entry, actorStatus) ||
  (!reviewed && hasAnythingToSettle(entry));
