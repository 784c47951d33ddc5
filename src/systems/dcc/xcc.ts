import { isActor, valueAt } from "../../compat/documents";
import { closestTo, isElement } from "../../compat/elements";
import { openHooks } from "../../compat/versions";
import type { DamageHandlers } from "../adapter";
import { myTargets } from "../targets";

/** The actions that XCC's sheets roll by themselves. DCC hears of them late or never, after any spellburn is spent. */
const OWN_ROLLS = new Set<string | undefined>([
  ...["rollGrapple", "rollUnarmedAttack", "rollSpellCheck"],
  ...["rollHolyAct", "rollBless", "rollDivineAid", "rollLayOnHands", "rollSummonWeapon", "rollTurnUnholy"],
]);

/** Stops a click on one of those, before the sheet sees it, if the character may not attack or cast. */
export function guardXccSheets(handlers: DamageHandlers): void {
  const guarded = new WeakSet<Element>();
  openHooks.on("renderXCCActorSheet", (sheet, element) => {
    const actor = sheet instanceof Object && valueAt(sheet, "actor");
    if (!isActor(actor) || !isElement(element) || guarded.has(element)) return;
    guarded.add(element);
    const check = (event: Event) => {
      const isOwnRoll = OWN_ROLLS.has(closestTo(event, "[data-action]")?.dataset.action);
      if (isOwnRoll && !handlers.mayAttack(actor, myTargets())) event.stopImmediatePropagation();
    };
    element.addEventListener("click", check, { capture: true });
  });
}
