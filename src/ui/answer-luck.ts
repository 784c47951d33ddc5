import { openQuestions } from "../aftermath/luck";
import { findToken } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import type { Fight } from "../rules/tact/fight";
import { refusal, type Reply } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";

/** Someone in this fight, by their token or by its actor. */
function findIn({ characters }: Fight, uuid: unknown) {
  const actor = typeof uuid === "string" ? (tokenFrom(uuid)?.actor?.uuid ?? uuid) : null;
  return characters.find(({ id }) => id === uuid) ?? characters.find((each) => each.actor === actor);
}

/** R41: sends an answer to the fight that asked, whether it is running or has ended, or else to the party. */
export async function answerLuck(type: "burnLuck" | "acceptDeath", uuid: unknown, payer?: unknown): Promise<Reply> {
  if (typeof uuid !== "string") return notifyResult(refusal("notACharacter"));
  const found = findToken(uuid);
  const places = [
    ...(found ? [{ topic: "fight", id: found.combat.id, fight: found.fight }] : []),
    ...openQuestions().map(({ id, view }) => ({ topic: "aftermath", id, fight: view.fight })),
  ];
  const place = places.find(({ fight }) => findIn(fight, uuid)?.failedRoll);
  const character = place && findIn(place.fight, uuid)?.id;
  if (!place) return (await import("../party/api")).answerLuck(type, uuid, payer);
  const command =
    payer === undefined
      ? { type, character }
      : { type: "shareLuck", character: findIn(place.fight, payer)?.id ?? payer, ally: character };
  return notifyResult(await sendRequest(place.topic, place.id, command), command);
}
