import { notify } from "../../host/words";
import { emit, type Message } from "./messages";

// Foundry's active GM is a user, and a user can have two tabs open. The newest claim referees.
const ROLL_CALL_MS = 2000;

const tab = Math.random().toString(36).slice(2);
let since = 0;
let rivalSince: number | null = null;
let backlog: (() => void)[] = [];
let rollCall: ReturnType<typeof setTimeout> | undefined;

export const isReferee = () => game.user.isActiveGM && rivalSince === null;

export function claim(): void {
  since = Math.max(Date.now(), (rivalSince ?? 0) + 1);
  rivalSince = null;
  emit({ kind: "claim", tab, since });
}

/** Runs the work if this tab referees. A tab on standby runs it only if the other turns out to be gone. */
export function whenReferee(work: () => void): void {
  if (isReferee()) return work();
  if (!game.user.isActiveGM) return;
  backlog.push(work);
  if (rollCall !== undefined) return;
  emit({ kind: "roll-call" });
  rollCall = setTimeout(() => {
    claim();
    for (const waiting of endRollCall()) waiting();
  }, ROLL_CALL_MS);
}

function endRollCall(): (() => void)[] {
  const waiting = backlog;
  clearTimeout(rollCall);
  [backlog, rollCall] = [[], undefined];
  return waiting;
}

/** For messages from this user's other tabs. */
export function hearOtherTab(message: Message): void {
  if (message.kind !== "claim" && message.kind !== "roll-call") return;
  if (message.kind === "claim" && (message.since > since || (message.since === since && message.tab > tab))) {
    if (isReferee()) notify("info", "notice.otherTab");
    rivalSince = message.since;
    endRollCall();
  } else if (rivalSince === null) emit({ kind: "claim", tab, since });
}
