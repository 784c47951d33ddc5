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

/**
 * Pairs two tokens, or with null parts them. In a fight it is a command, and can be undone.
 * A creature that has just been summoned joins its partner's fight.
 */
export async function assignPartner(uuid: unknown, partnerUuid: unknown): Promise<Reply> {
  if (!game.user.isGM) return refusal("gmOnly");
  const [token, partner] = [uuid, partnerUuid].map((each) => (typeof each === "string" ? tokenFrom(each) : undefined));
  if (!token?.actor || (partnerUuid !== null && !partner?.actor)) return refusal("notACharacter");
  const [found, theirs] = [findToken(token.uuid), partner && findToken(partner.uuid)];
  if (!found) {
    if (partner && !partnersFor(token).includes(partner)) return refusal("badPartner");
    await savePartner(token.actor, partner?.actor?.uuid ?? null);
    const { id: tokenId, actorId, parent, hidden } = token;
    await theirs?.combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent?.id, hidden }]);
  }
  const combat = (found ?? theirs)?.combat;
  if (!combat) return DONE;
  const [character, id] = [found?.character.id ?? token.uuid, theirs?.character.id ?? partner?.uuid ?? null];
  return sendRequest("fight", combat.id, { type: "alongside", character, partner: id });
}
