import { storedNumber } from "../../compat/documents";
import { localize } from "../../compat/i18n";
import { clockRunsFor } from "./death-clock";
import { HP } from "./fields";

/**
 * A card with DCC's Roll the Body button, which works on any card. DCC posts its own for someone without the Door who
 * falls to 0 HP, so there is none for them.
 */
export function rollTheBodyCard(actor: Actor.Implementation, hadDoor: boolean): string | undefined {
  if (!clockRunsFor(actor) || (!hadDoor && (storedNumber(actor, HP) ?? 0) <= 0)) return undefined;
  const { escapeHTML } = foundry.utils;
  const text = escapeHTML(localize("dcc.rollTheBody", { name: actor.name }));
  const label = escapeHTML(game.i18n.localize("DCC.RollTheBody"));
  const button = `<button type="button" data-action="rollTheBody" data-actor-uuid="${actor.uuid}">${label}</button>`;
  return `<p>${text}</p><div class="dcc-death-clock-actions">${button}</div>`;
}

/** Takes the button off the card that DCC posted for a fall which is being undone. */
export async function removeRollTheBody(actor: Actor.Implementation): Promise<void> {
  const button = `data-action="rollTheBody" data-actor-uuid="${actor.uuid}"`;
  const card = game.messages.contents.findLast(({ content, flags }) => content.includes(button) && !("tact" in flags));
  await card?.update({ content: card.content.replace(/<button\b.*?<\/button>/s, "") });
}
