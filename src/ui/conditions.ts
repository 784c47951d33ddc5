import { pausedEffectsOf, pauses } from "../foundry/reconcile/effects";
import { numberAt, valueAt } from "../host/documents";
import { say } from "../host/words";

type Effect = ActiveEffect.Implementation;

const UNITS = ["turns", "rounds", "seconds", "minutes", "hours", "days", "months", "years"];

/** R26: a paused effect has no duration of its own, so this is the only place that shows what it has left. */
function pausedText(effect: Effect): string {
  const units = UNITS.find((each) => each === valueAt(effect, "flags.tact.paused.lengths.0.units"));
  const count = numberAt(effect, "flags.tact.paused.lengths.0.value");
  const { name } = effect;
  if (!units || count === null) return say("conditions.paused", { name });
  return say("conditions.pausedWith", { name, time: say(`conditions.left.${units}`, { count }) });
}

export const pausedConditionsOf = (actor: Actor.Implementation) => pausedEffectsOf(actor).map(pausedText);

/** Every effect that is running or paused, and what the bench does to it. */
export function conditionsOf(actor: Actor.Implementation) {
  const paused = new Set(pausedEffectsOf(actor));
  return [...actor.allApplicableEffects()]
    .filter((effect) => effect.active || paused.has(effect))
    .map((effect) => ({
      uuid: effect.uuid,
      text: paused.has(effect) ? pausedText(effect) : effect.name,
      pauses: pauses(effect),
    }));
}
