import { valueAt } from "../../compat/documents";
import { isElement } from "../../compat/elements";
import { whenReady } from "../../compat/ready";
import type { DamageHandlers } from "../adapter";
import { at } from "./hooks";

/**
 * dnd5e folds copies with the same initiative into one closed row, which would hide our buttons.
 * Each group in a fight is opened once, so a user can still close it.
 */
export function openGroups(handlers: DamageHandlers): void {
  const opened = new WeakMap<object, Set<string>>();

  function open(tracker: unknown, element: unknown): void {
    const combat = game.combats.get(String(at(tracker, "viewed.id")));
    const expanded = combat && valueAt(combat, "expandedGroups");
    if (!combat || !(expanded instanceof Set) || !isElement(element)) return;
    const keys = opened.get(combat) ?? new Set();
    opened.set(combat, keys);
    for (const group of element.querySelectorAll<HTMLElement>(".combatant-group")) {
      const key = group.dataset.groupKey ?? "";
      const row = group.querySelector<HTMLElement>("[data-combatant-id]");
      const actor = combat.combatants.get(row?.dataset.combatantId ?? "")?.actor;
      if (!keys.has(key) && actor && handlers.isInFight(actor)) {
        keys.add(key);
        expanded.add(key);
      }
      // The sidebar and its pop-out may both have been drawn before the key was added.
      if (expanded.has(key)) group.classList.remove("collapsed");
    }
  }

  // dnd5e draws its groups in this hook, and has added its listener first.
  Hooks.on("renderCombatTracker", open);
  // After a reload, the tracker may have been drawn before this code arrived.
  whenReady(() => open(ui.combat, ui.combat.element));
}
