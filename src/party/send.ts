import type { PartyCommand } from "../rules/party/commands";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";

/** The party's topic. It also stands where a request, a card or a late hit names its encounter. */
export const PARTY = "party";

export const sendToParty = async (command: PartyCommand) =>
  notifyResult(await sendRequest(PARTY, PARTY, command), "actor" in command ? { character: command.actor } : {});
