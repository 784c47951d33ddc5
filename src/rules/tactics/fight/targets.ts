import type { Offer } from "../data/encounter";
import { isAttack, type Power } from "../data/power";
import { rangeBetween } from "../zones";
import { type Draft, named, stop } from "./draft";
import { refuse } from "./refusals";
import { type Fighter, fighters, isDefeated, isFighting, rangeTo, relationOf, type State } from "./state";

function suits(user: Fighter, { targets }: Power, target: Fighter) {
  const relation = relationOf(user, target);
  return targets === "anyone" || targets === relation || (targets === "selfOrAlly" && relation !== "enemy");
}

/** The power's targets. None need be named for a power on oneself, or on everyone in a range that can be measured. */
export function targetsOf(state: State, user: Fighter, power: Power, ids: readonly string[] = []) {
  if (power.targets === "self") return [user];
  const chosen = [...new Set(ids)].map((id) => named(state, id));
  if (power.count !== "all") return chosen;
  const caught = fighters(state)
    .filter((other) => !other.hidden && isFighting(state, other) && suits(user, power, other))
    .filter((other) => rangeTo(state, user, other) === power.range);
  return [...chosen, ...caught.filter(({ id }) => !ids.includes(id))];
}

/** Ours: a Reaction's range is measured to where its subject was when the `offer` was triggered. */
export function checkTargets(draft: Draft, user: Fighter, power: Power, targets: Fighter[], offer?: Offer) {
  if (targets.length === 0) refuse("noTarget");
  if (power.count !== "all" && targets.length > power.count) stop(draft, "tooManyTargets");
  for (const target of targets) {
    if (!suits(user, power, target)) stop(draft, "wrongTarget");
    if (target.id === user.id) continue;
    if (target.place.slot === null) stop(draft, "targetBenched");
    if (isAttack(power) && isDefeated(draft, target)) stop(draft, "targetDefeated");
    const zone = offer?.subject === target.id ? offer.zone : target.place.zone;
    const range = rangeBetween(draft.encounter.zones, user.place.zone, zone);
    if (range !== null && range !== power.range) stop(draft, "outOfRange");
  }
}
