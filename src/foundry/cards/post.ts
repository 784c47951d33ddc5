import * as v from "valibot";
import { say, withoutLinks } from "../../host/words";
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

export interface Occasion {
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

export function wasPosted({ combat, key }: Occasion, { events, rolls }: Pending): boolean {
  const { length } = compose(combat, events, rolls);
  return length > 0 && isPosted(`${key}.${length - 1}`);
}

export const messageData = (key: string, fight: string, awaits: string | null = null) => ({
  speaker: { alias: say("title") },
  flags: { tact: { card: { format: FORMAT, key, fight, awaits } } },
});

export async function postCards(occasion: Occasion, { events, rolls }: Pending): Promise<void> {
  for (const [index, card] of compose(occasion.combat, events, rolls).entries()) {
    const key = `${occasion.key}.${index}`;
    if (!isPosted(key)) await postCard(card, { ...occasion, key });
  }
}

async function postCard(card: Card, { combat, fight, key }: Occasion): Promise<void> {
  const { door, whisper } = card;
  const context = { ...card, combat: combat?.id, owed: door?.result === "owed" };
  const html = await foundry.applications.handlebars.renderTemplate("modules/tact/templates/card.hbs", context);
  const data = {
    ...messageData(key, fight, door?.result === "owed" ? door.character : null),
    content: withoutLinks(html),
    // Everyone is told that a whispered Roll was made, which would betray a hidden foe.
    rolls: door?.roll !== undefined && !whisper ? [door.roll] : [],
  };
  const waiting = door && findCard((flag) => flag.fight === fight && flag.awaits === door.character);
  if (waiting) await waiting.update(data);
  else await ChatMessage.implementation.create({ ...data, whisper: whisper ?? [] });
}
