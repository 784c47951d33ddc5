import { localize, notify } from "../compat/i18n";
import type { Command, EncounterCommand } from "../rules/tact/commands";
import { nameOf } from "../combat/lookup";
import type { Reply } from "./messages";
import { sendRequest } from "./requests";

/** Shows a user why they were refused, or a GM what they overrode. */
export function notifyResult(reply: Reply, command: unknown = {}): Reply {
  const character = command instanceof Object && "character" in command ? command.character : null;
  // The token may have been deleted or moved while the command was on its way.
  const name = typeof character === "string" ? (nameOf(character) ?? localize("chronicle.someone")) : "";
  if (!reply.ok) notify("warn", `refusal.${reply.reason}`, { name, detail: reply.detail ?? "" });
  else for (const warning of reply.warnings) notify("warn", `override.${warning}`, { name });
  return reply;
}

export const send = async (combat: string, command: Command) =>
  notifyResult(await sendRequest("fight", combat, command), command);

export const sendToEncounter = async (combat: string, command: EncounterCommand) =>
  notifyResult(await sendRequest("encounter", combat, command));
