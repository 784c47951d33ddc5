import * as v from "valibot";
import { localize, withoutLinks } from "../compat/i18n";
import type { Pending } from "../storage/fight";
import { dataOf, FORMAT, read, versioned } from "../storage/reading";
import { type Card, compose } from "./compose";

const CardFlag = versioned({
  /** Names the decision and the card's place in it, so that it is posted once whoever referees. */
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

/** A card that matters is never further back than this. */
const RECENT_MESSAGES = 500;

function findCard(matches: (flag: v.InferOutput<typeof CardFlag>) => boolean) {
  return game.messages.contents.slice(-RECENT_MESSAGES).findLast((message) => {
    const flag = cardFlagOf(message);
    return flag !== undefined && matches(flag);
  });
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
  // A roll's result goes on the card that asked for it.
  const awaiting = (character: string | undefined) =>
    findCard((flag) => flag.fight === source.fight && flag.awaits === character);
  const [updates, additions]: [ChatMessage.UpdateData[], ChatMessage.CreateData[]] = [[], []];
  for (const { data, whisper, roller } of await Promise.all(cards)) {
    const _id = awaiting(roller)?.id;
    if (_id && !updates.some((update) => update._id === _id)) updates.push({ ...data, _id });
    else additions.push({ ...data, whisper });
  }
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
  if (additions.length > 0) await ChatMessage.implementation.createDocuments(additions);
}

async function dataFor(card: Card, { combat, fight, key }: CardSource) {
  const { door, whisper } = card;
  const context = { ...card, combat: combat?.id, owed: door?.result === "owed" };
  const html = await foundry.applications.handlebars.renderTemplate("modules/tact/templates/card.hbs", context);
  const data = {
    ...messageData(key, fight, door?.result === "owed" ? door.character : null),
    content: withoutLinks(html),
    // Everyone is told that a whispered Roll was made, which would betray a hidden foe.
    rolls: door?.roll !== undefined && !whisper ? [door.roll] : [],
  };
  return { data, whisper: whisper ?? [], roller: door?.character };
}
