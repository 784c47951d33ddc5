import { sleep, within } from "../compat/promises";
import { emitAndWait, type LeaderMessage } from "./messages";

// Foundry has no lock, so a tab that claims leadership must wait until the last leader has stopped writing.

/** We cannot tell if this user has another tab, so we wait this many round trips, plus the margin, for an answer. */
const ROUND_TRIPS = 5;
const MARGIN_MS = 250;

const ANSWER_TIMEOUT_MS = 2000;

/** A tab that said it was busy may have closed since. */
const RELEASE_TIMEOUT_MS = 15_000;

/** The GMs who have not answered the claim, and the tabs that answered "busy", each with its user's id. */
const unanswered = new Set<string>();
const busy = new Map<string, string>();
let onChange: () => void = () => undefined;

const until = (isDone: () => boolean) =>
  new Promise<void>((resolve) => {
    onChange = () => {
      if (isDone()) resolve();
    };
    onChange();
  });

/** Sends the claim, and resolves once no other tab is writing, or the claim has been dropped. */
export async function waitForHandover(claim: LeaderMessage, isDropped: () => boolean): Promise<void> {
  busy.clear();
  unanswered.clear();
  for (const { id, isGM, active, isSelf } of game.users) if (isGM && active && !isSelf) unanswered.add(id);
  for (let trip = 0; trip < ROUND_TRIPS && !isDropped(); trip += 1) {
    const acknowledged = emitAndWait(claim).then(() => true);
    if (!(await within(ANSWER_TIMEOUT_MS, acknowledged))) break;
  }
  await sleep(MARGIN_MS);
  if (!isDropped())
    await within(
      ANSWER_TIMEOUT_MS,
      until(() => unanswered.size === 0),
    );
  if (!isDropped())
    await within(
      RELEASE_TIMEOUT_MS,
      until(() => busy.size === 0),
    );
}

export function onClaimAnswer({ kind, tab }: LeaderMessage & { kind: "busy" | "released" }, userId: string): void {
  unanswered.delete(userId);
  if (kind === "busy") busy.set(tab, userId);
  else busy.delete(tab);
  onChange();
}

export function onUserLeft(userId: string): void {
  unanswered.delete(userId);
  for (const [tab, user] of busy) if (user === userId) busy.delete(tab);
  onChange();
}
