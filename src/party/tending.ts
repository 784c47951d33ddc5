import { actorStatusOf } from "../aftermath/actor-status";
import { bleedingOf, canBeTended } from "../rules/tact/actor-status";
import type { Reply } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { savedParty } from "../storage/party";
import { latestEntries } from "./deaths";
import { sendToParty } from "./send";

/** Bleeding that a fight left is tended in its Aftermath, so that the cost is listed there and can be waived. */
export async function tend(actor: string): Promise<Reply> {
  const latest = latestEntries().get(actor);
  const isWounded = savedParty().actors.some((record) => record.actor === actor && record.wound);
  if (
    !latest ||
    isWounded ||
    latest.entry.healedSince ||
    !canBeTended(bleedingOf(latest.entry, actorStatusOf(latest.entry)))
  ) {
    return sendToParty({ type: "tend", actor });
  }
  const command = { type: "tend", character: latest.entry.character };
  return notifyResult(await sendRequest("aftermath", latest.aftermath.id, command));
}
