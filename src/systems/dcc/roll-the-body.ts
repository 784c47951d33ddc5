import { storedNumber } from "../../compat/documents";
import { localize } from "../../compat/i18n";
import { clockRunsFor } from "./death-clock";
import { HP } from "./fields";

/**
 * DCC offers Roll the Body on the card of a death by its Death Clock, and wires up that button on any card.
 * The clock sees whoever falls to 0 HP with no Door, so those deaths are left to it.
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
