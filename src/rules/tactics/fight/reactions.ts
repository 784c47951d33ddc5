import { MAX_OFFERS } from "../data/encounter";
import type { Power } from "../data/power";
import type { Trigger } from "../data/words";
import { type Draft, nextId } from "./draft";
import { type Fighter, fighters, isFighting, rangeTo, relationOf } from "./state";
import { canPay, usesLeft } from "./uses";

function answers(draft: Draft, reactor: Fighter, { trigger }: Power, event: Trigger, subject: Fighter) {
  if (trigger?.event !== event || trigger.who !== relationOf(reactor, subject)) return false;
  const range = rangeTo(draft, reactor, subject);
  return trigger.who === "self" || trigger.range === null || range === null || range === trigger.range;
}

/** Offers every Reaction that one event triggers. Play does not wait for an answer. */
export function offerReactions(
  draft: Draft,
  event: Trigger,
  subjects: Fighter[],
  cause: string | null,
  trigger = nextId(draft),
) {
  const { encounter } = draft;
  for (const reactor of fighters(draft).filter((fighter) => isFighting(draft, fighter))) {
    for (const power of reactor.sheet?.powers ?? []) {
      const subject = subjects.find((each) => answers(draft, reactor, power, event, each));
      if (!subject || usesLeft(reactor, power) === 0 || !canPay(reactor, power)) continue;
      const offer = {
        id: nextId(draft),
        trigger,
        character: reactor.id,
        power: power.id,
        subject: subject.id,
        zone: subject.place.zone,
        cause,
      };
      encounter.offers.push(offer);
      draft.events.push({ type: "reactionOffered", offer });
    }
  }
  for (const character of new Set(encounter.offers.slice(0, -MAX_OFFERS).map((offer) => offer.character))) {
    draft.events.push({ type: "limitReached", character, of: "offers", limit: MAX_OFFERS });
  }
  encounter.offers = encounter.offers.slice(-MAX_OFFERS);
}

export function withdrawOffers({ encounter }: Draft, from: Fighter) {
  encounter.offers = encounter.offers.filter(({ character }) => character !== from.id);
}
