import { notify } from "../../host/words";
import { emit, type Message } from "./messages";

// Foundry's active GM is a user, and a user can have several tabs open. The newest claim referees.
const ROLL_CALL_MS = 2000;

/** Long enough for a rival claim, or the last referee's final write, to arrive. */
export const HANDOVER_MS = 250;

const tab = Math.random().toString(36).slice(2);
let since = 0;
/** A tab says nothing until there is work, so it starts out knowing of no referee among this user's tabs. */
let role: "silent" | "referee" | "standby" = "silent";
let backlog: (() => void)[] = [];
let rollCall: ReturnType<typeof setTimeout> | undefined;
let secondCall: ReturnType<typeof setTimeout> | undefined;
const catchUps: (() => void)[] = [];

export const isReferee = () => game.user.isActiveGM && role === "referee";

export const onTakingOver = (work: () => void) => void catchUps.push(work);

function claim(): void {
  since = Math.max(Date.now(), since + 1);
  emit({ kind: "claim", tab, since });
}

/** Claims with no roll call, for work that no other tab can be in the middle of starting. */
export function volunteer(): void {
  if (!game.user.isGM || role !== "silent" || rollCall !== undefined) return;
  role = "referee";
  claim();
}

/** Runs the work if this tab referees. Any other runs it only if no referee answers the roll call. */
export function whenReferee(work: () => void): void {
  if (isReferee()) return work();
  if (!game.user.isActiveGM) return;
  backlog.push(work);
  callRoll();
}

/** For when another tab has saved a decision: if it closes before carrying that out, nothing else would tell us. */
export function checkOnReferee(): void {
  if (!isReferee()) whenReferee(() => undefined);
}

function callRoll(): void {
  if (rollCall !== undefined || role === "referee") return;
  emit({ kind: "roll-call" });
  const patience = role === "silent" ? HANDOVER_MS : ROLL_CALL_MS;
  rollCall = setTimeout(() => {
    claim();
    rollCall = setTimeout(takeOver, HANDOVER_MS);
  }, patience);
}

function takeOver(): void {
  [role, rollCall] = ["referee", undefined];
  for (const work of [...catchUps, ...backlog.splice(0)]) work();
}

function standDown(): void {
  if (isReferee()) notify("info", "notice.otherTab");
  clearTimeout(rollCall);
  if (backlog.length > 0) {
    // The other tab is there now, but may close before it has finished this work.
    clearTimeout(secondCall);
    secondCall = setTimeout(callRoll, ROLL_CALL_MS);
  }
  [role, backlog, rollCall] = ["standby", [], undefined];
}

/** For messages from this user's other tabs. */
export function hearOtherTab(message: Message & { kind: "claim" | "roll-call" }): void {
  if (message.kind === "claim" && (message.since > since || (message.since === since && message.tab > tab))) {
    standDown();
  } else if (role === "referee") emit({ kind: "claim", tab, since });
}
