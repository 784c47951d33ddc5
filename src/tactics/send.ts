import type { Reply } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { type Command, REFUSALS, same } from "../rules/tactics";
import { announce, localize } from "./i18n";
import { spendAdvantage } from "./next-roll";
import type { Point } from "../storage/tactics/encounter";

/** Stands in a request for the id of an encounter, when the sender knows of none. */
export const NO_ENCOUNTER = "none";

const isOurs = (reason: string) => reason === "switchedOff" || REFUSALS.some((known) => known === reason);

export const warningText = (reason: string) => localize("Notice.overridden", { rule: localize(`Refusal.${reason}`) });

/** This tab's commands that have no reply yet. */
const unanswered = new Set<{ combat: string | null; command: Command }>();

/** A command that repeats an unanswered one is a double click. To play one twice, await the first. */
async function sendOnce(combat: string | null, command: Command, to?: Point): Promise<Reply> {
  const sent = { combat, command };
  if ([...unanswered].some((other) => same(other, sent))) return { ok: false, reason: "repeated" };
  unanswered.add(sent);
  return sendRequest("tactics", combat ?? NO_ENCOUNTER, { command, to }).finally(() => unanswered.delete(sent));
}

/** Sends a command, and shows a user why they were refused, or a GM what they overrode. */
export async function send(combat: string | null, command: Command, to?: Point): Promise<Reply> {
  const reply = await sendOnce(combat, command, to);
  if (reply.ok) spendAdvantage(command);
  if (reply.ok) for (const warning of reply.warnings) announce("warn", warningText(warning));
  else if (isOurs(reply.reason)) announce("warn", localize(`Refusal.${reply.reason}`));
  else notifyResult(reply);
  return reply;
}
