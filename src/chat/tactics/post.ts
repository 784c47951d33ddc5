import { FORMAT } from "../../storage/reading";
import type { Card } from "../../storage/tactics/encounter";
import { findRecent, post, type Post } from "../post";

/** The card's key, trusted only in a GM's message, since any user can set a flag. */
export const keyOfCard = ({ author, flags }: ChatMessage.Implementation) =>
  author?.isGM ? flags.tact?.tactics?.key : undefined;

export const findCard = (key: string) => findRecent((message) => keyOfCard(message) === key);

/** A card whose key is already in the log, or earlier in `cards`, gives that message its content. */
export function postCards(cards: readonly Card[]): Promise<void> {
  const posts = new Map<string, Post>();
  for (const { key, alias, content, gmOnly, rolls } of cards) {
    const posted = findCard(key);
    const earlier = posts.get(key) ?? (posted && { data: {}, whisper: posted.whisper, replaces: posted.id });
    const whisper = gmOnly ? game.users.filter((user) => user.isGM).map(({ id }) => id) : [];
    const flags = { tact: { tactics: { format: FORMAT, key } } };
    if (!earlier) posts.set(key, { data: { content, speaker: { alias }, rolls, flags }, whisper });
    // A public card never gains what the players may not know.
    else if (!gmOnly || earlier.whisper.length > 0) posts.set(key, { ...earlier, data: { ...earlier.data, content } });
  }
  return post([...posts.values()]);
}
