import { withoutLinks } from "../compat/i18n";
import { GM_SEAT } from "../rules/tact/fight";
import { factsAbout } from "../aftermath/facts";
import { wordsIn } from "../aftermath/words-in";
import type { Aftermath } from "../storage/endings";
import { cardFlagOf, isPosted, messageData } from "./post";

const keyOf = (fight: string) => `${fight}.summary`;

export const isSummarised = (fight: string) => isPosted(keyOf(fight));

async function render({ id, rounds, entries, reviewed }: Aftermath): Promise<string> {
  const party = entries.filter(({ seat, secret }) => seat !== GM_SEAT && !secret);
  const rows = party
    .map((entry) => ({ ...entry, facts: factsAbout(entry, { forGM: false, withFate: reviewed }) }))
    .filter(({ facts }) => facts.length > 0);
  const context = { id, rounds, rows, others: party.length - rows.length };
  const html = await foundry.applications.handlebars.renderTemplate("modules/tact/templates/summary.hbs", context);
  return withoutLinks(html);
}

/** Posts the card that sums up how the fight left the party. */
export async function postSummary(aftermath: Aftermath): Promise<void> {
  const { id } = aftermath;
  if (isSummarised(id)) return;
  await ChatMessage.implementation.create({ ...messageData(keyOf(id), id), content: await render(aftermath) });
}

/** A function that updates the summary card, or undefined if the card is up to date or deleted. */
export async function summaryUpdate(aftermath: Aftermath): Promise<(() => Promise<unknown>) | undefined> {
  const key = keyOf(aftermath.id);
  const card = game.messages.contents.findLast((message) => message.author?.isGM && cardFlagOf(message)?.key === key);
  if (!card || aftermath.trimmed) return undefined;
  const content = await render(aftermath);
  return wordsIn(content) === wordsIn(card.content) ? undefined : () => card.update({ content });
}
