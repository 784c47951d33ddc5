import * as v from "valibot";
import { localize, withoutLinks } from "../compat/i18n";
import type { Pending } from "../storage/fight";
import { dataOf, FORMAT, read, versioned } from "../storage/reading";
import { type Card, compose } from "./compose";

const CardFlag = versioned({
  /** The decision and the card's index, so that a new referee does not post it again. */
  key: v.string(),
  fight: v.string(),
  /** The character whose roll it is waiting to show. */
  awaits: v.nullable(v.string()),
  /** Its one-off button has been used. */
  spent: v.optional(v.boolean()),
});

export const cardFlagOf = (message: ChatMessage.Implementation) =>
  dataOf(read(CardFlag, message.getFlag("tact", "card")));

export interface CardSource {
  combat: Combat.Implementation | null;
  fight: string;
  key: string;
}

/** How many of the latest messages are searched for a card. */
const RECENT_MESSAGES = 500;

export const findRecent = (matches: (message: ChatMessage.Implementation) => boolean) =>
  game.messages.contents.slice(-RECENT_MESSAGES).findLast(matches);

function findCard(matches: (flag: v.InferOutput<typeof CardFlag>) => boolean) {
  return findRecent((message) => {
    const flag = cardFlagOf(message);
    return flag !== undefined && matches(flag);
  });
}

/** A message of either rule set. One that `replaces` another changes that one's data, but never who can see it. */
export interface Post {
  data: Pick<ChatMessage.CreateData, "content" | "speaker" | "rolls" | "flags">;
  whisper: (string | null)[];
  replaces?: string | null | undefined;
}

/** Posts any number of messages in at most two writes. */
export async function post(posts: readonly Post[]): Promise<void> {
  const [updates, additions]: [ChatMessage.UpdateData[], ChatMessage.CreateData[]] = [[], []];
  for (const { data, whisper, replaces: _id } of posts) {
    // Everyone is told that a whispered Roll was made, which would betray a hidden foe.
    const shown = whisper.length > 0 && data.rolls ? { ...data, rolls: [] } : data;
    if (_id && !updates.some((update) => update._id === _id)) updates.push({ ...shown, _id });
    else additions.push({ ...shown, whisper });
  }
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
  if (additions.length > 0) await ChatMessage.implementation.createDocuments(additions);
}

export const isPosted = (key: string) => findCard((flag) => flag.key === key) !== undefined;

export function wasPosted({ combat, key }: CardSource, { events, rolls }: Pending): boolean {
  const { length } = compose(combat, events, rolls);
  return length > 0 && isPosted(`${key}.${length - 1}`);
}

export const messageData = (key: string, fight: string, awaits: string | null = null) => ({
  speaker: { alias: localize("title") },
  flags: { tact: { card: { format: FORMAT, key, fight, awaits } } },
});

export async function postCards(source: CardSource, { events, rolls }: Pending): Promise<void> {
  const cards = compose(source.combat, events, rolls).flatMap((card, index) => {
    const key = `${source.key}.${index}`;
    return isPosted(key) ? [] : dataFor(card, { ...source, key });
  });
  await post(await Promise.all(cards));
}

async function dataFor(card: Card, { combat, fight, key }: CardSource): Promise<Post> {
  const { door, whisper } = card;
  const context = { ...card, combat: combat?.id, owed: door?.result === "owed" };
  const html = await foundry.applications.handlebars.renderTemplate("modules/tact/templates/card.hbs", context);
  const data = {
    ...messageData(key, fight, door?.result === "owed" ? door.character : null),
    content: withoutLinks(html),
    rolls: door?.roll === undefined ? [] : [door.roll],
  };
  // A roll's result goes on the card that asked for it.
  const asked = door && findCard((flag) => flag.fight === fight && flag.awaits === door.character);
  return { data, whisper: whisper ?? [], replaces: asked?.id };
}
