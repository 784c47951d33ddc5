import { actorFrom } from "../combat/actors";
import { localize, withoutLinks } from "../compat/i18n";
import type { WriteOf } from "../rules/party/writes";
import { cardFlagOf, findRecent, messageData } from "./post";

const namesOf = (actors: readonly string[]) => actors.flatMap((uuid) => actorFrom(uuid)?.name ?? []).join(", ");

/** R35: tells the table of a fight's experience, or deletes the card once it has been taken back. */
export async function announceAward({ aftermath, amount, actors, levelled }: WriteOf<"announceAward">): Promise<void> {
  const key = `${aftermath}.award`;
  const card = findRecent((message) => cardFlagOf(message)?.key === key);
  if (amount === 0) await card?.delete();
  if (amount === 0 || card) return;
  const lines = [{ icon: "fa-star", text: localize("party.experience.card", { amount, names: namesOf(actors) }) }];
  if (levelled.length > 0) {
    lines.push({ icon: "fa-angles-up", text: localize("party.experience.levelled", { names: namesOf(levelled) }) });
  }
  const html = await foundry.applications.handlebars.renderTemplate("modules/tact/templates/card.hbs", { lines });
  await ChatMessage.implementation.create({ ...messageData(key, aftermath), content: withoutLinks(html) });
}
