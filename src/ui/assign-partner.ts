import { findToken } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import { mayPair } from "../rules/tact/alongside";
import { DONE, refusal, type Reply } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { partnerOf, savePartner } from "../storage/actor";
import { system } from "../systems";

type Token = TokenDocument.Implementation;

/** R38: the tokens that this one could act alongside: those in its fight, or else those on its scene. */
export function partnersFor(token: Token): Token[] {
  const found = findToken(token.uuid);
  if (found) {
    const { fight, character } = found;
    return fight.characters.flatMap((each) => (mayPair(fight, character, each) && tokenFrom(each.id)) || []);
  }
  const others = token.parent?.tokens.filter(({ actor }) => !!actor && actor !== token.actor) ?? [];
  if (others.some(({ actor }) => actor && partnerOf(actor) === token.actor?.uuid)) return [];
  return others.filter(({ actor }) => actor && system().kind(actor) !== "group" && partnerOf(actor) === undefined);
}

/** Pairs two tokens, or with null parts them. In a fight it is a command, and can be undone. */
export async function assignPartner(uuid: unknown, partnerUuid: unknown): Promise<Reply> {
  if (!game.user.isGM) return refusal("gmOnly");
  const [token, partner] = [uuid, partnerUuid].map((each) => (typeof each === "string" ? tokenFrom(each) : undefined));
  if (!token?.actor || (partnerUuid !== null && !partner?.actor)) return refusal("notACharacter");
  const found = findToken(token.uuid);
  if (found) {
    const id = partner ? (findToken(partner.uuid)?.character.id ?? partner.uuid) : null;
    return sendRequest("fight", found.combat.id, { type: "alongside", character: found.character.id, partner: id });
  }
  if (partner && !partnersFor(token).includes(partner)) return refusal("badPartner");
  await savePartner(token.actor, partner?.actor?.uuid ?? null);
  return DONE;
}
