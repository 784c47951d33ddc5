import { openHooks } from "../compat/versions";
import { isSecret } from "./characters";
import { savedOf } from "../storage/tactics/encounter";

const lastEmitted = new WeakMap<Combat.Implementation, number | undefined>();

function hear(combat: Combat.Implementation): void {
  const saved = savedOf(combat);
  if (!saved || lastEmitted.get(combat) === saved.revision) return;
  lastEmitted.set(combat, saved.revision);
  const unseen = game.user.isGM ? [] : saved.encounter.participants.filter(({ id }) => isSecret(combat, id));
  for (const event of saved.news) {
    const json = JSON.stringify(event);
    if (!unseen.some(({ id }) => json.includes(id)))
      openHooks.callAll(`tact.tactics.${event.type}`, JSON.parse(json), combat);
  }
}

/** Calls a `tact.tactics.*` hook for each event, on every client. Players hear of nothing that names a hidden foe. */
export function emitHooks(): void {
  for (const combat of game.combats) lastEmitted.set(combat, savedOf(combat)?.revision);
  Hooks.on("updateCombat", hear);
}
