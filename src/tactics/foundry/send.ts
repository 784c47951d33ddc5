import type { Reply } from "../../foundry/referee/messages";
import { post } from "../../foundry/referee/post";
import { tell } from "../../foundry/send";
import { type Command, REFUSALS } from "../../rules/tactics";
import { announce, say } from "../words";
import { spendAdvantage } from "./next-roll";
import { NO_ENCOUNTER } from "./referee/requests";
import type { Point } from "./storage/encounter";

const isOurs = (reason: string) => reason === "switchedOff" || REFUSALS.some((known) => known === reason);

export const warningText = (reason: string) => say("Notice.overridden", { rule: say(`Refusal.${reason}`) });

/** Sends a command, and shows a user why they were refused, or a GM what they overrode. */
export async function send(combat: string | null, command: Command, to?: Point): Promise<Reply> {
  const reply = await post("tactics", combat ?? NO_ENCOUNTER, { command, to });
  if (reply.ok) spendAdvantage(command);
  if (reply.ok) for (const warning of reply.warnings) announce("warn", warningText(warning));
  else if (isOurs(reply.reason)) announce("warn", say(`Refusal.${reply.reason}`));
  else tell(reply);
  return reply;
}
