import { isActor, storedNumber } from "../../compat/documents";
import { changesOf, type EffectChange } from "../../compat/versions";
import { CONSTITUTION, MAX_HP } from "./fields";

const HELPFUL = /^(burrowing|concentrating|cover\w+|dodging|ethereal|flying|hiding|hovering|invisible|stable)$/;

/** dnd5e derives these from the sheet, so pausing them would only make them wrong. */
const KEPT_BY_THE_SYSTEM = /^(bloodied|encumbered|heavilyEncumbered|exceedingCarryingCapacity|exhaustion|transformed)$/;

/** A bonus is a formula, such as "1d4" or "-@prof", and a resistance is a word. */
function helps({ key, type, value }: EffectChange): boolean {
  const text = String(value).trim();
  // We cannot tell whether another module's keys help.
  if (!/^(system|flags\.dnd5e)\./.test(key)) return false;
  // More vulnerability, or more damage taken, is worse.
  if (/^system\.traits\.(dv|dm)\./.test(key)) return type === "add" && text.startsWith("-");
  // Faerie Fire is an immunity to being invisible.
  if (key === "system.traits.ci.value" && HELPFUL.test(text)) return false;
  if (type === "add") return !/^\+?\s*-/.test(text);
  if (type === "multiply") return Number(text) > 1;
  return type === "upgrade" || key === "system.attributes.ac.calc";
}

/** dnd5e does not mark effects as good or bad, so an effect is beneficial only if all its parts are known to help. */
export function isBeneficial(effect: ActiveEffect.Implementation): boolean {
  const [statuses, changes] = [[...effect.statuses], changesOf(effect)];
  if (statuses.length > 0) return statuses.every((status) => HELPFUL.test(status) || KEPT_BY_THE_SYSTEM.test(status));
  return changes.length > 0 && changes.every(helps);
}

/** A character with no maximum typed in gets one from their levels and Constitution. Exhaustion can halve it. */
export function movesHpCap(effect: ActiveEffect.Implementation): boolean {
  const isDerived = isActor(effect.target) && storedNumber(effect.target, MAX_HP) === null;
  const movesCap = ({ key }: EffectChange) =>
    /^system\.attributes\.hp\.(max|tempmax|bonuses\.)/.test(key) || (isDerived && key === CONSTITUTION);
  return effect.statuses.has("exhaustion") || changesOf(effect).some(movesCap);
}
