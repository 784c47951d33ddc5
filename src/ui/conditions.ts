import { pausedEffectsOf, pausedLengthOf, pauses } from "../combat/reconcile/effects";
import { effectsOn } from "../compat/documents";
import { plural, localize } from "../compat/i18n";
import { movesHp } from "../systems/hp-effects";

type Effect = ActiveEffect.Implementation;

const COMBAT_UNITS = ["turns", "rounds"];

/** Each unit, and how many of it make the next unit. */
const TIME_UNITS = [
  ["second", 60],
  ["minute", 60],
  ["hour", 24],
  ["day", Infinity],
  ["month", 12],
  ["year", Infinity],
] as const;

/** Foundry calls Chinese "cn", but browsers need "zh". */
const locale = () => (game.i18n.lang === "cn" ? "zh" : game.i18n.lang);

/** "1 hour, 30 minutes" for 5400 seconds. */
function timeText(units: string, count: number): string | undefined {
  const first = TIME_UNITS.findIndex(([unit]) => `${unit}s` === units);
  if (first < 0) return undefined;
  const parts: string[] = [];
  let left = count;
  for (const [unit, inNext] of TIME_UNITS.slice(first)) {
    const format = new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay: "long" });
    if (left % inNext > 0 || count === 0) parts.unshift(format.format(left % inNext));
    left = Math.floor(left / inNext);
    if (left <= 0) break;
  }
  return localize("conditions.left.time", { time: new Intl.ListFormat(locale(), { type: "unit" }).format(parts) });
}

/** R26: pausing moves an effect's duration into our flag, so only TACT can show its time left. */
function pausedText(effect: Effect): string {
  const [{ name }, length] = [effect, pausedLengthOf(effect)];
  if (!length) return localize("conditions.paused", { name });
  const { units, value: count } = length;
  const inCombat = COMBAT_UNITS.find((each) => each === units);
  const time = inCombat ? localize(`conditions.left.${inCombat}.${plural(count)}`, { count }) : timeText(units, count);
  return time ? localize("conditions.pausedWith", { name, time }) : localize("conditions.paused", { name });
}

export const pausedConditionsOf = (actor: Actor.Implementation) => pausedEffectsOf(actor).map(pausedText);

/** Every running or paused effect, and whether it pauses on the bench. */
export function conditionsOf(actor: Actor.Implementation) {
  const paused = new Set(pausedEffectsOf(actor));
  return effectsOn(actor)
    .filter((effect) => effect.active || paused.has(effect))
    .map((effect) => ({
      uuid: effect.uuid,
      text: paused.has(effect) ? pausedText(effect) : effect.name,
      pauses: pauses(effect),
      // R26: the GM cannot pause an effect on current HP.
      fixed: movesHp(effect),
    }));
}
