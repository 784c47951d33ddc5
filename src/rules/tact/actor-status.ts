import { type Change, type Entry, hasAnythingToSettle } from "./entries";
import { GM_SEAT } from "./fight";

/** The current state of the sheet of someone in an Aftermath. A deleted actor has no status. */
export interface ActorStatus {
  /** They have the dead status. */
  dead: boolean;
  /** Null if TACT cannot read it. */
  hp: number | null;
  maxHp: number | null;
  /** Where the actor stores HP and maximum HP. Null if TACT cannot write them. */
  paths: { hp: string | null; maxHp: string | null };
  bleeding: boolean;
  /** What the game system would charge for stopping their bleeding. Null if it never charges. */
  rescueCost: Change[] | null;
  /** What the game system has just charged, if it stopped their bleeding itself. */
  systemRescue: Change[];
  stored(path: string): number | null;
}

const isDown = (hp: number | null) => hp !== null && hp <= 0;

/** `healed` means above 0 HP but still marked as bleeding out. Tending then removes the mark for free. */
export type Bleeding = "bleeding" | "healed" | "rescued" | "dead" | "gone" | "tended" | "waived";

/** R24: the state of their bleeding out, or null if the fight did not leave them bleeding. */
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

/** Records that someone was saved by other means, so that later bleeding is not mistaken for this one. */
export function withRescueRecorded(entry: Entry, actorStatus: ActorStatus | undefined): Entry {
  if (!entry.bleeding || bleedingOf(entry, actorStatus) !== "rescued") return entry;
  return { ...entry, bleeding: { ...entry.bleeding, ended: "rescued" } };
}

export const canBeTended = (state: Bleeding | null) => state === "bleeding" || state === "healed";

/** Someone who fell without the Door may never have got the dead status. They count as dead until healed. */
export function isDead(entry: Entry, actorStatus: ActorStatus | undefined): boolean {
  if (actorStatus?.dead) return true;
  if (entry.standing !== "dead") return false;
  return !actorStatus || (!entry.markedDead && !entry.bleeding && !actorStatus.bleeding && (actorStatus.hp ?? 0) <= 0);
}

/** R41: they failed a roll, and have yet to burn Luck or accept death. */
export const awaitsLuck = ({ failedRoll }: Entry, actorStatus: ActorStatus | undefined) =>
  failedRoll !== undefined && actorStatus?.dead === false;

/** R22: the fight left them at 0 HP, they are still at 0, and they are not bleeding out. */
export function isStable(entry: Entry, actorStatus: ActorStatus | undefined): boolean {
  const wasSaved = entry.bleeding?.ended === "tended" || entry.bleeding?.ended === "rescued";
  if (!isDown(entry.hp) || wasSaved || entry.failedRoll || isDead(entry, actorStatus)) return false;
  return actorStatus ? isDown(actorStatus.hp) && !actorStatus.bleeding : !entry.bleeding;
}

/** T9: only a living character who tapped out has a fate. */
export const hasAFate = (entry: Entry, actorStatus: ActorStatus | undefined) =>
  entry.standing === "tapped" && !isDead(entry, actorStatus);

/** Whether the GM still has to choose their fate. A fate is optional for a foe who fled, and for a companion. */
export const isOwedAFate = (entry: Entry, actorStatus: ActorStatus | undefined) =>
  hasAFate(entry, actorStatus) &&
  entry.seat !== GM_SEAT &&
  !entry.companion &&
  entry.fate.kind === null &&
  entry.fate.words === "";

/** Whether the Aftermath has nothing to report about them except their HP. */
export const isUnscathed = (entry: Entry, actorStatus: ActorStatus | undefined) =>
  !hasAnythingToSettle(entry) && entry.standing !== "dead" && !actorStatus?.dead && !isDown((actorStatus ?? entry).hp);

/** Whether the GM has still to tend them, decide their fate, or see what they were charged. */
export const isUnsettled = (entry: Entry, actorStatus: ActorStatus | undefined, reviewed: boolean) =>
  bleedingOf(entry, actorStatus) === "bleeding" ||
  isOwedAFate(entry, actorStatus) ||
  awaitsLuck(entry, actorStatus) ||
  (!reviewed && hasAnythingToSettle(entry));
