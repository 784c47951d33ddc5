import { host } from "../host.js";

export const SECONDS_IN = { seconds: 1, minutes: 60, hours: 3600, days: 86_400, months: 2_592_000, years: 31_536_000 };

/** What is left of a 14 effect, in its own units. `now` may name a round and turn that the combat has passed. */
export function remainingOf({ duration: { value, units }, start }, now = {}) {
  if (!start || !Number.isFinite(value)) return value;
  const elapsed = game.time.worldTime - start.time;
  if (SECONDS_IN[units]) return Math.ceil(value - elapsed / SECONDS_IN[units]);
  const combat = game.combats.get(start.combat) ?? game.combat;
  if (!combat?.started) {
    const perUnit = CONFIG.time[units === "rounds" ? "roundTime" : "turnTime"];
    return perUnit ? Math.ceil(value - elapsed / perUnit) : value;
  }
  const rounds = (now.round ?? combat.round) - (start.round || 1);
  if (units === "rounds") return value - rounds;
  return value - rounds * combat.turns.length - (now.turn ?? combat.turn ?? 0) + (start.turn ?? 0);
}

function allActors() {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...unlinked.map((token) => token.actor).filter(Boolean)];
}

export function updateDurations() {
  for (const actor of allActors()) for (const effect of actor.allApplicableEffects()) effect.updateDuration();
}

function isItsEvent({ duration: { expiry }, start }, actor, event, { combat, turn }) {
  if (event === "updateWorldTime") return !expiry || (expiry !== "combatStart" && !actor.inCombat);
  if (combat && !combat.combatants.some((member) => member.actor === actor)) return false;
  if (expiry !== event) return false;
  if (!event.startsWith("turn")) return true;
  const combatant = combat?.turns[turn ?? combat.turn];
  return combat?.combatants.has(start.combatant) ? combatant?.id === start.combatant : combatant?.actor === actor;
}

/**
 * 14's registry: the active GM marks or deletes effects whose length has run out, once their event comes.
 * The API documents `actors` and `combat` as its context. `round` and `turn` are for the stand-in's own turn events.
 */
export async function refreshExpiry(event, context = {}) {
  const action = CONFIG.ActiveEffect.expiryAction;
  if (host.version < 14 || !action || !game.user.isActiveGM) return;
  for (const actor of context.actors ?? allActors()) {
    for (const effect of actor.appliedEffects) {
      if (!effect.start || !effect.isTemporary || !isItsEvent(effect, actor, event, context)) continue;
      const remaining = remainingOf(effect, context);
      if ((remaining > 0 && Number.isFinite(remaining)) || !effect.collection.has(effect.id)) continue;
      // A system's own sweep may delete the effect first.
      await (action === "delete" ? effect.delete() : effect.update({ "duration.expired": true })).catch(console.warn);
    }
  }
}
