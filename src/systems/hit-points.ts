import { effectsOn, numberAt, storedNumber } from "../compat/documents";
import { changesOf } from "../compat/versions";

const changesTo = (effect: ActiveEffect.Implementation, path: string | null) =>
  changesOf(effect).filter(({ key }) => key === path);

export const changesHp = (effect: ActiveEffect.Implementation, path: string | null) =>
  changesTo(effect, path).length > 0;

/** What effects add to the stored HP. One that overrides HP is ignored, or its bearer could never be hurt. */
export function hpBonus(actor: Actor.Implementation, path: string | null): number {
  const changes = effectsOn(actor).flatMap((effect) => (effect.active ? changesTo(effect, path) : []));
  if (changes.length === 0 || changes.some(({ type }) => type !== "add" && type !== "subtract")) return 0;
  return (numberAt(actor, path) ?? 0) - (storedNumber(actor, path) ?? 0);
}

/** The HP that the sheet shows, which is what the rules go by. To write a value, subtract `hpBonus` from it. */
export function shownHp(actor: Actor.Implementation, path: string | null): number | null {
  const stored = storedNumber(actor, path);
  if (stored === null) return null;
  // A system may show less than is stored, as dnd5e does above a lowered maximum.
  const isUnchanged = !effectsOn(actor).some((effect) => effect.active && changesHp(effect, path));
  return isUnchanged ? Math.min(stored, numberAt(actor, path) ?? stored) : stored + hpBonus(actor, path);
}
