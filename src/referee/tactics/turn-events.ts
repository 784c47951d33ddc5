import { findToken } from "../../combat/lookup";
import { effectsOn, ours, valueAt } from "../../compat/documents";
import type { TacticsEvent } from "../../rules/tactics";
import { rowOf } from "../../tactics/characters";

type Combat = Combat.Implementation;

const HOST_EVENTS = {
  turnStarted: ["_onStartTurn", "turnStart"],
  turnEnded: ["_onEndTurn", "turnEnd"],
  roundStarted: ["_onStartRound", "roundStart"],
  roundEnded: ["_onEndRound", "roundEnd"],
} as const;

/** For methods that are protected, or that only Foundry 14 has. */
async function callOn(target: unknown, name: string, ...args: unknown[]): Promise<void> {
  const method = target instanceof Object ? valueAt(target, name) : undefined;
  if (typeof method === "function") await Reflect.apply(method, target, args);
}

/** Effects that expire on this row's turn: those that began on it, or else those that its actor bears. */
function effectsWaitingOn(combat: Combat, row: Combatant.Implementation, expiry: string) {
  const actors = new Set(combat.combatants.contents.flatMap(({ actor }) => actor ?? []));
  return [...actors].flatMap((actor) =>
    effectsOn(actor)
      .filter(({ active }) => active)
      .filter((effect) => {
        if (valueAt(effect, "duration.expiry") !== expiry || !valueAt(effect, "start")) return false;
        const began = combat.combatants.get(String(valueAt(effect, "start.combatant")));
        return began ? began === row : actor === row.actor;
      }),
  );
}

/** Foundry 14's registry cannot be told whose turn it is, and in a group the tracker shows only one member's. */
async function expireEffects(combat: Combat, row: Combatant.Implementation, expiry: string): Promise<void> {
  const action = valueAt(CONFIG.ActiveEffect, "expiryAction");
  for (const effect of action ? effectsWaitingOn(combat, row, expiry) : []) {
    const remaining = valueAt(effect.updateDuration(), "remaining");
    if (typeof remaining === "number" && Number.isFinite(remaining) && remaining > 0) continue;
    const expired: Record<string, unknown> = { "duration.expired": true };
    // A system's own sweep may delete the effect first.
    await (action === "delete" ? effect.delete() : effect.update(expired, ours())).catch((error: unknown) => {
      if (effect.parent?.effects.has(effect.id ?? "")) throw error;
    });
  }
}

/** Fires Foundry's turn or round event, so that the game system's own timers and Foundry 14's effects tick. */
export async function fireTurnEvent(combat: Combat, event: Extract<TacticsEvent, { round: number }>): Promise<void> {
  const [method, expiry] = HOST_EVENTS[event.type];
  const context = { round: event.round, skipped: false };
  const refresh = () => callOn(valueAt(ActiveEffect, "registry"), "refresh", expiry, { combat });
  if (!("slot" in event)) {
    await callOn(combat, method, context);
    await refresh();
    return;
  }
  // Someone who has been replaced ends their turn in the row that was theirs.
  const row = rowOf(combat, event.character) ?? combat.combatants.get(event.slot);
  // R38: a companion has no row, and its partner's event must not fire twice.
  if (!row || findToken(event.character)?.character.alongside !== undefined) return;
  await callOn(combat, method, row, { ...context, turn: combat.turns.indexOf(row) });
  await (event.type === "turnStarted" && combat.combatant === row ? refresh() : expireEffects(combat, row, expiry));
}
