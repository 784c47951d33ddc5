import { openHooks } from "../../host/versions";
import { isSecret } from "./characters";
import { savedOf } from "./storage/encounter";

const lastHeard = new WeakMap<Combat.Implementation, number | undefined>();

function hear(combat: Combat.Implementation): void {
  const saved = savedOf(combat);
  if (!saved || lastHeard.get(combat) === saved.revision) return;
  lastHeard.set(combat, saved.revision);
  const unseen = game.user.isGM ? [] : saved.encounter.participants.filter(({ id }) => isSecret(combat, id));
  for (const event of saved.news) {
    const json = JSON.stringify(event);
    if (!unseen.some(({ id }) => json.includes(id)))
      openHooks.callAll(`tact.tactics.${event.type}`, JSON.parse(json), combat);
  }
}

/** Calls a `tact.tactics.*` hook for each event, on every client. Players hear of nothing that names a hidden foe. */
export function spreadNews(): void {
  for (const combat of game.combats) lastHeard.set(combat, savedOf(combat)?.revision);
  Hooks.on("updateCombat", hear);
}
