import { isOurs, numberAt, storedNumber } from "../compat/documents";
import { elementOf, isTag } from "../compat/elements";
import { actorStateOf } from "../rules/tact/game";
import { isAtDoor, leastHp } from "../rules/tact/standing";
import { system } from "../systems";
import { hpBonus, shownHp } from "../systems/hit-points";
import { fateOf, hit, mayHeal, viewFor } from "./damage";
import { findActor } from "./lookup";

/** Where `catchHpUpdate` notes the HP before damage that it let through. Unlinked copies share an id, so by UUID. */
const stampFor = (actor: Actor.Implementation) => `tact.hpBefore.${actor.uuid.replaceAll(".", "-")}`;

export const hpBefore = (actor: Actor.Implementation, options: object) => numberAt(options, stampFor(actor));

/** Whether an open sheet still shows this number, untouched, although the actor has moved on. */
function isStaleOnSheet(actor: Actor.Implementation, path: string, value: number): boolean {
  return Object.values(actor.apps).some((sheet) => {
    const input = elementOf(sheet)?.querySelector(`input[name="${path}"]`);
    return isTag(input, "input") && input.defaultValue === String(value) && input.value === String(value);
  });
}

/** For `preUpdateActor`. It changes only the HP key, and never cancels the rest of an update. */
export function catchHpUpdate(actor: Actor.Implementation, changed: object, options: object): void {
  const { hp: path, maxHp: maxPath } = system().fields;
  const to = numberAt(changed, path);
  if (path === null || to === null || isOurs(options)) return;
  const [shown, bonus] = [shownHp(actor, path), hpBonus(actor, path)];
  if (shown === null || to === shown - bonus) return;
  const from = shown - bonus;
  const found = findActor(actor);
  if (!found) return;
  const view = viewFor(found);
  const { character } = found;
  if (actorStateOf(view, character).hp === null) return;
  const least = leastHp(view, character) - bonus;
  const writeInstead = (hp: number) => foundry.utils.setProperty(changed, path, Math.max(hp, least));

  // A sheet sends the maximum back as it showed it, effects and all.
  const max = numberAt(changed, maxPath);
  const resized = max !== null && max !== storedNumber(actor, maxPath) && max !== numberAt(actor, maxPath);
  const exact = game.user.isGM && to >= 0;
  if (max !== null && isStaleOnSheet(actor, path, to)) writeInstead(from);
  else if (resized || system().isAdjustment?.(options)) writeInstead(to);
  else if (to > from) writeInstead(mayHeal(actor) ? to : from);
  else if (exact || (fateOf(view, found) === "lands" && !isAtDoor(view, character))) {
    writeInstead(to);
    foundry.utils.setProperty(options, stampFor(actor), from + bonus);
  } else {
    writeInstead(from);
    void hit(actor, from - to);
  }
}
