import { valueAt } from "../host/documents";
import { notify } from "../host/words";
import type { Command } from "../rules/tact/commands";
import { nameOf } from "./lookup";
import type { EncounterCommand } from "./referee/encounter";
import type { Reply } from "./referee/messages";
import { post } from "./referee/post";

/** Shows a user why they were refused, or a GM what they overrode. */
export function tell(reply: Reply, command: unknown = {}): Reply {
  const character = command instanceof Object ? valueAt(command, "character") : null;
  const name = (typeof character === "string" && nameOf(character)) || "";
  if (!reply.ok) notify("warn", `refusal.${reply.reason}`, { name, detail: reply.detail ?? "" });
  else for (const warning of reply.warnings) notify("warn", `override.${warning}`, { name });
  return reply;
}

export const send = async (combat: string, command: Command) => tell(await post("fight", combat, command), command);

export const sendToEncounter = async (combat: string, command: EncounterCommand) =>
  tell(await post("encounter", combat, command));
