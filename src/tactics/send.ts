import type { Reply } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { type Command, REFUSALS } from "../rules/tactics";
import { announce, localize } from "./i18n";
import { spendAdvantage } from "./next-roll";
import { NO_ENCOUNTER } from "../referee/tactics/requests";
import type { Point } from "../storage/tactics/encounter";

const isOurs = (reason: string) => reason === "switchedOff" || REFUSALS.some((known) => known === reason);

export const warningText = (reason: string) => localize("Notice.overridden", { rule: localize(`Refusal.${reason}`) });

/** Sends a command, and shows a user why they were refused, or a GM what they overrode. */
export async function send(combat: string | null, command: Command, to?: Point): Promise<Reply> {
  const reply = await sendRequest("tactics", combat ?? NO_ENCOUNTER, { command, to });
  if (reply.ok) spendAdvantage(command);
  if (reply.ok) for (const warning of reply.warnings) announce("warn", warningText(warning));
  else if (isOurs(reply.reason)) announce("warn", localize(`Refusal.${reply.reason}`));
  else notifyResult(reply);
  return reply;
}
