import { numberAt } from "../../compat/documents";
import { openHooks } from "../../compat/versions";
import type { DamageHandlers } from "../adapter";
import { myTargets } from "../targets";
import { actorAt, at } from "./hooks";

/** Activities that threaten their targets with no attack roll. */
const NO_ATTACK_ROLL = ["save", "damage"];
const AIMED = ["attack", "heal", ...NO_ATTACK_ROLL];

/** The same test as dnd5e's own card. A target with no AC counts as hit. */
function misses(roll: unknown, { actor }: TokenDocument.Implementation): boolean {
  if (at(roll, "isCritical") === true) return false;
  const ac = actor && numberAt(actor, "system.attributes.ac.value");
  return at(roll, "isFumble") === true || Number(at(roll, "total")) < (ac ?? -Infinity);
}

/** Reports dnd5e's activities to TACT as attacks (T7, R13, R16). */
export function watchAttacks(handlers: DamageHandlers): void {
  // This runs before a spell slot is spent. Skip the GM's attacks, which get their warning at the roll.
  openHooks.on("dnd5e.preUseActivity", (activity) => {
    const [actor, type] = [actorAt(activity, "actor"), String(at(activity, "type"))];
    if (!actor || (type === "attack" && game.user.isGM)) return true;
    return handlers.mayAttack(actor, AIMED.includes(type) ? myTargets() : []);
  });

  openHooks.on("dnd5e.postUseActivity", (activity) => {
    const [actor, type] = [actorAt(activity, "actor"), String(at(activity, "type"))];
    if (!actor || type === "attack") return;
    if (NO_ATTACK_ROLL.includes(type)) handlers.attacked(actor, myTargets(), false);
    else if (at(activity, "activation.type") === "action") handlers.attacked(actor, [], false);
  });

  // An attack rolled from an old card skips `preUseActivity`, so check here too.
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
