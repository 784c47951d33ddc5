import { lateHitsOf } from "../storage/actor";
import { PARTY } from "./send";

export const hasLateHits = (actor: Actor.Implementation) => lateHitsOf(actor).some(({ combat }) => combat === PARTY);

/** Everyone who was hurt or healed between fights while no GM was online. */
export function actorsWithLateHits(): Actor.Implementation[] {
  const unlinked = game.scenes.active?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
  return [...game.actors, ...unlinked.flatMap(({ actor }) => actor ?? [])].filter(hasLateHits);
}
