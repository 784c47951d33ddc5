import { notify } from "../compat/i18n";
import { onClaimAnswer, waitForHandover } from "./handover";
import { emit, type LeaderMessage } from "./messages";
import { enqueue, isIdle, reportFailure } from "./queue";
import { isAnythingRefereed } from "../storage/unfinished";

// One tab, the leader, is the referee. It is the active GM's, and of that user's tabs the one with the newest claim.

/** How long a ping waits for an answer: briefly, unless this tab has heard from a leader before. */
const FIRST_PING_MS = 250;
const PING_MS = 2000;

const tab = Math.random().toString(36).slice(2);

/** A tab sends nothing until there is work, so it starts out knowing of no leader. */
let role: "unknown" | "claiming" | "leader" | "standby" = "unknown";
let claim = { kind: "claim", tab, since: 0 } satisfies LeaderMessage;
let backlog: (() => void)[] = [];
let pingTimer: ReturnType<typeof setTimeout> | undefined;
let recheckTimer: ReturnType<typeof setTimeout> | undefined;
const listeners: (() => void)[] = [];

/** A tab leads until another claims, even if a new active GM has joined, since that GM's page may still be loading. */
export const isLeader = () => role === "leader" && game.user.isGM;

export const onBecomingLeader = (listener: () => void) => void listeners.push(listener);

function newClaim(): typeof claim {
  claim = { ...claim, since: Math.max(Date.now(), claim.since + 1) };
  return claim;
}

async function takeOver(): Promise<void> {
  [role, pingTimer] = ["claiming", undefined];
  const mine = newClaim();
  const isDropped = () => role !== "claiming" || claim !== mine;
  await waitForHandover(mine, isDropped);
  if (isDropped()) return;
  role = "leader";
  for (const work of [...listeners, ...backlog.splice(0)]) work();
}

/** Claims leadership if this tab knows of no leader. With no fight running, it skips the handover. */
export function claimLeadership(): void {
  if (!game.user.isActiveGM || role !== "unknown" || pingTimer !== undefined) return;
  if (isAnythingRefereed()) return void takeOver();
  role = "leader";
  emit(newClaim());
}

/** Runs the work if this tab leads. The active GM's other tabs run it only if no leader answers a ping. */
export function whenLeader(work: () => void): void {
  if (isLeader()) return work();
  if (!game.user.isActiveGM) return;
  backlog.push(work);
  pingLeader();
}

export const enqueueOnLeader = (job: () => Promise<void>) => whenLeader(() => void enqueue(job).catch(reportFailure));

/** Pings the leader, and takes over if it has gone. A tab may close between saving a decision and applying it. */
export const checkOnLeader = () => whenLeader(() => undefined);

function pingLeader(): void {
  if (pingTimer !== undefined || role === "leader" || role === "claiming" || !game.user.isActiveGM) return;
  emit({ kind: "ping" });
  pingTimer = setTimeout(() => void takeOver(), role === "unknown" ? FIRST_PING_MS : PING_MS);
}

function standDown(toOwnTab: boolean): void {
  if (role === "leader" && toOwnTab) notify("info", "notice.otherTab");
  clearTimeout(pingTimer);
  if (backlog.length > 0) {
    // The other tab is there now, but may close before it has finished this work.
    clearTimeout(recheckTimer);
    recheckTimer = setTimeout(pingLeader, PING_MS);
  }
  [role, backlog, pingTimer] = [toOwnTab ? "standby" : "unknown", [], undefined];
  const release = () => emit({ kind: "released", tab });
  if (isIdle()) return release();
  emit({ kind: "busy", tab });
  void enqueue(() => Promise.resolve()).then(release);
}

export function onLeaderMessage(message: LeaderMessage, sender: User.Stored): void {
  const isContending = role === "leader" || role === "claiming";
  if (message.kind === "ping") {
    if (isContending && sender.isSelf) emit(claim);
  } else if (message.kind === "claim") {
    const isNewer = message.since > claim.since || (message.since === claim.since && message.tab > tab);
    if (!isContending || (sender.isSelf ? isNewer : !game.user.isActiveGM)) standDown(sender.isSelf);
    else emit(claim);
  } else onClaimAnswer(message, sender.id);
}
