import type { Sender } from "../tact/commands";
import type { FightEvent } from "../tact/events";
import type { NeedsDie } from "../tact/play";
import { OWNER } from "../tact/remembering";
import { followAbsences, markAbsent, markPresent } from "./absence";
import type { PartyCommand, PartyRefusal } from "./commands";
import { acceptDeath, burnLuck, dismissRoll, heal, hit, roll, settleWound, tend } from "./door";
import { award, takeBackAward } from "./experience";
import { followDeaths, inherit, kill, setEpitaph } from "./graveyard";
import { acceptFate, clearMark, followAftermaths } from "./marks";
import { findMember, isAlive, leavesAGap, membersOf, playerOf } from "./members";
import type { Party } from "./party";
import { deal, join, order, remove, replace, seat, setAvailability, startFight } from "./seats";
import { type PartyView, recordFor, type Working, workOn } from "./world";
import type { Write } from "./writes";

export interface PartyDecision {
  kind: "made";
  party: Party;
  writes: Write[];
  events: FightEvent[];
}

export type PartyOutcome = PartyDecision | NeedsDie | { kind: "refused"; reason: PartyRefusal };

function catchUp(work: Working): void {
  const members = membersOf(work);
  followAftermaths(work, members);
  followDeaths(work, members);
}

/** The party with the fates and deaths that have not been saved yet. Reading it this way needs no GM and no write. */
export function caughtUp(view: PartyView): PartyView {
  const work = workOn(view);
  catchUp(work);
  return { party: work.party, world: work.world };
}

/** Notes each member's name and seat, and forgets deleted actors that leave no gap. */
function noteMembers(work: Working): void {
  const { party, world } = work;
  for (const { actor, name, seat, sheet } of party.inUse ? membersOf(work) : []) {
    const record = recordFor(work, actor);
    // The id of a deleted user is kept, which is how the board knows that their player has left.
    const former = record.known?.seat ?? null;
    if (sheet) record.known = { name, seat: seat ?? (former !== null && !world.players.has(former) ? former : null) };
  }
  const buried = new Set(party.graves.map(({ actor }) => actor));
  party.actors = party.actors.filter(
    (record) => world.sheets.has(record.actor) || (leavesAGap(record) && !buried.has(record.actor)),
  );
}

type AboutMember = Extract<
  PartyCommand,
  { type: "hit" | "heal" | "roll" | "tend" | "dismissRoll" | "kill" | "burnLuck" | "acceptDeath" }
>;

function treat(work: Working, command: AboutMember, by: Sender): PartyRefusal | undefined {
  const member = findMember(work, command.actor);
  if (!member?.sheet) return "notAMember";
  const patient = { ...member, sheet: member.sheet };
  const { ownership } = member.sheet;
  const isOwner = (ownership[by.userId] ?? ownership.default) === OWNER;
  if (!by.isGM && !isOwner && playerOf(member) !== by.userId) return "notYours";
  // A question about Luck may still be open when a fight begins.
  if (command.type === "burnLuck") return burnLuck(work, patient);
  if (command.type === "acceptDeath") return acceptDeath(work, patient);
  if (member.sheet.fighting) return "memberFighting";
  if (command.type === "hit") return hit(work, patient, command.amount);
  if (command.type === "heal") return heal(work, patient, command.amount);
  if (!isAlive(member)) return "alreadyDead";
  return { roll, tend, dismissRoll, kill }[command.type](work, patient);
}

function annotate(
  work: Working,
  command: Extract<PartyCommand, { type: "note" | "clearMark" | "acceptFate" }>,
): PartyRefusal | undefined {
  const member = findMember(work, command.actor);
  if (!member) return "notAMember";
  if (command.type === "clearMark") return clearMark(member, command);
  if (command.type === "acceptFate") return acceptFate(work, member, command);
  recordFor(work, member.actor).note = command.words || undefined;
  return undefined;
}

function make(work: Working, command: PartyCommand, by: Sender): PartyRefusal | undefined {
  switch (command.type) {
    case "order":
      return by.isGM || by.userId === command.seat ? order(work, command) : "notYours";
    case "seat":
      return seat(work, command);
    case "deal":
      return deal(work, command);
    case "replace":
      return replace(work, command);
    case "availability":
      return setAvailability(work, command);
    case "remove":
      return remove(work, command);
    case "absent":
      return markAbsent(work, command);
    case "present":
      markPresent(work, command);
      return undefined;
    case "startFight":
      return startFight(work, command);
    case "join":
      return join(work, command);
    case "note":
    case "clearMark":
    case "acceptFate":
      return annotate(work, command);
    case "award":
      return award(work, command);
    case "takeBackAward":
      return takeBackAward(work, command);
    case "epitaph":
      return setEpitaph(work, command);
    case "inherit":
      return inherit(work, command);
    case "journal":
      work.party.journal ??= work.world.newId;
      work.writes.push({ kind: "journal" });
      return undefined;
    case "sync":
      for (const member of membersOf(work)) if (member.sheet) settleWound(work, { ...member, sheet: member.sheet });
      return undefined;
    default:
      return treat(work, command, by);
  }
}

const OPEN_TO_PLAYERS: readonly PartyCommand["type"][] = ["order", "hit", "heal", "roll", "burnLuck", "acceptDeath"];

/** Decides one command. Every change to the party goes through here. It does not mutate its arguments. */
export function playParty(
  view: PartyView,
  command: PartyCommand,
  by: Sender,
  dice: readonly number[] = [],
): PartyOutcome {
  if (!by.isGM && !OPEN_TO_PLAYERS.includes(command.type)) return { kind: "refused", reason: "gmOnly" };
  const work = workOn(view, dice);
  catchUp(work);
  const reason = make(work, command, by);
  if (reason) return { kind: "refused", reason };
  if (work.missingDie !== undefined) return { kind: "needsDie", faces: work.missingDie };
  if (command.type !== "sync" && command.type !== "order") work.party.inUse = true;
  // Seats must be settled before a fight reads them.
  const last = work.writes.filter(({ kind }) => kind === "startFight" || kind === "join");
  followAbsences(work);
  noteMembers(work);
  const writes = [...work.writes.filter((write) => !last.includes(write)), ...last];
  return { kind: "made", party: work.party, writes, events: work.events };
}

/**
 * Whether `command` can be decided from the same reading of the world as `earlier`, whose `writes` have yet to be
 * applied. A trap's hits can, one to a character, until somebody dies or spends their player's Luck.
 */
export function canFollow(earlier: readonly PartyCommand[], writes: readonly Write[], command: PartyCommand): boolean {
  const targets = [...earlier, command].map((each) => (each.type === "hit" || each.type === "heal") && each.actor);
  return (
    targets.every(Boolean) &&
    new Set(targets).size === targets.length &&
    !writes.some(({ kind }) => kind === "die" || kind === "fleetingLuck")
  );
}
