import { numberAt } from "../../compat/documents";
import { openHooks } from "../../compat/versions";
import type { DamageHandlers } from "../adapter";
import { myTargets } from "../targets";
import { actorAt, at } from "./hooks";

/** Activities that threaten their targets with no attack roll. */
const UNERRING = ["save", "damage"];
const AIMED = ["attack", "heal", ...UNERRING];

/** As dnd5e's own card shows it. A target with no AC is not missed. */
function misses(roll: unknown, { actor }: TokenDocument.Implementation): boolean {
  if (at(roll, "isCritical") === true) return false;
  const ac = actor && numberAt(actor, "system.attributes.ac.value");
  return at(roll, "isFumble") === true || Number(at(roll, "total")) < (ac ?? -Infinity);
}

/** T7, R13, R16, from dnd5e's activities. */
export function watchAttacks(handlers: DamageHandlers): void {
  // Before a spell slot is spent. The GM is only warned, so once, at the roll, is enough.
  openHooks.on("dnd5e.preUseActivity", (activity) => {
    const [actor, type] = [actorAt(activity, "actor"), String(at(activity, "type"))];
    if (!actor || (type === "attack" && game.user.isGM)) return true;
    return handlers.mayAttack(actor, AIMED.includes(type) ? myTargets() : []);
  });

  openHooks.on("dnd5e.postUseActivity", (activity) => {
    const [actor, type] = [actorAt(activity, "actor"), String(at(activity, "type"))];
    if (!actor || type === "attack") return;
    if (UNERRING.includes(type)) handlers.attacked(actor, myTargets(), false);
    else if (at(activity, "activation.type") === "action") handlers.attacked(actor, [], false);
  });

  // An attack can also be rolled from an old card, with no use before it.
  openHooks.on("dnd5e.preRollAttackV2", (config) => {
    const actor = actorAt(config, "subject.actor");
    return !actor || handlers.mayAttack(actor, myTargets());
  });

  openHooks.on("dnd5e.rollAttackV2", (rolls, details) => {
    const actor = actorAt(details, "subject.actor");
    if (!actor) return;
    const missed = myTargets().filter((target) => misses(at(rolls, "0"), target));
    const struck = myTargets().filter((target) => !missed.includes(target));
    if (missed.length > 0) handlers.attacked(actor, missed, true);
    if (struck.length > 0 || missed.length === 0) handlers.attacked(actor, struck, false);
  });
}
