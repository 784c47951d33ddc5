import { FORMAT } from "../../storage/reading";
import { valueAt } from "../../compat/documents";
import type { Card } from "../../storage/tactics/encounter";

/** A card that matters is never further back than this. */
const RECENT_MESSAGES = 500;

/** Anyone can post a message that looks like ours. */
export const keyOfCard = (message: ChatMessage.Implementation) =>
  message.author?.isGM ? valueAt(message, "flags.tact.tactics.key") : undefined;

export async function postCards(cards: readonly Card[]): Promise<void> {
  for (const { key, alias, content, gmOnly, rolls } of cards) {
    const posted = game.messages.contents.slice(-RECENT_MESSAGES).findLast((message) => keyOfCard(message) === key);
    const whisper = gmOnly ? game.users.filter((user) => user.isGM).map(({ id }) => id) : [];
    // Everyone is told that a whispered Roll was made, which would betray a hidden foe.
    const data: ChatMessage.CreateData = { content, whisper, speaker: { alias }, rolls: gmOnly ? [] : rolls };
    const flags = { tact: { tactics: { format: FORMAT, key } } };
    if (!posted) await ChatMessage.implementation.create(Object.assign(data, { flags }));
    // What the players were shown is never added to with what they may not know, nor a whisper made public.
    else if (!gmOnly || posted.whisper.length > 0) await posted.update({ content });
  }
}
