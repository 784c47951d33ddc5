import { numberAt } from "../compat/documents";
import { changesOf } from "../compat/versions";
import { changesHp } from "./hit-points";

/** Whether switching this effect off would change current HP: directly, or by lifting a maximum that caps it. */
export function movesHp(effect: ActiveEffect.Implementation, path: string | null): boolean {
  if (changesHp(effect, path)) return true;
  const actor = effect.target;
  if (path === null || !effect.active || !(actor instanceof Actor)) return false;
  const siblings = path.replace(/[^.]+$/, "");
  const isCapped = (numberAt(actor, path) ?? 0) < (numberAt(actor._source, path) ?? 0);
  return isCapped && changesOf(effect).some(({ key }) => key.startsWith(siblings) && /max/i.test(key));
}
