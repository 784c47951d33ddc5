import { actorStatusOf } from "../aftermath/actor-status";
import { findActor } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import type { Blow } from "../rules/party/blows";
import type { Death } from "../rules/party/party";
import { isDeadOnArrival } from "../rules/tact/actor-states";
import { isDead } from "../rules/tact/actor-status";
import type { Entry } from "../rules/tact/entries";
import type { ActorState } from "../rules/tact/snapshot";
import { type Aftermath, endings } from "../storage/endings";
import { readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";

export interface LatestEntry {
  aftermath: Aftermath;
  entry: Entry;
}

/** How each actor's last fight left them, by actor UUID. */
export const latestEntries = () =>
  new Map<string, LatestEntry>(
    endings().aftermaths.flatMap((aftermath) => aftermath.entries.map((entry) => [entry.actor, { aftermath, entry }])),
  );

const killerOf = (id: string, blows: readonly Blow[] = []) => blows.find(({ character }) => character === id)?.by ?? "";

/**
 * A death outside any fight, on the scene where they have a token. Until the party is in use, nobody is watching, so
 * the corpse may be years old and is given neither today's date nor today's scene.
 */
function foundDead(actor: Actor.Implementation, inUse: boolean): Death {
  const inView = canvas.scene ?? game.scenes.active;
  const holds = (scene: Scene.Implementation | null | undefined) =>
    scene?.tokens.some(({ actorId }) => actorId === actor.id);
  const scene = actor.token?.parent ?? [inView, ...game.scenes].find(holds) ?? (inUse ? inView : undefined);
  return { how: "other", by: "", place: scene?.name ?? "", at: inUse ? Date.now() : 0 };
}

/** How this actor died, as far as the running fight or their last Aftermath tells. Null if they are alive. */
export function deathOf(
  actor: Actor.Implementation,
  actorState: ActorState,
  latest: LatestEntry | undefined,
  inUse: boolean,
): Death | null {
  const found = findActor(actor);
  if (found && !found.character.deadOnArrival) {
    if (found.standing !== "dead" && !actorState.dead) return null;
    const { id } = found.character;
    const by = killerOf(id, dataOf(readFight(found.combat))?.blows);
    return { how: "fight", by, place: tokenFrom(id)?.parent?.name ?? "", at: Date.now() };
  }
  const isCorpse = isDeadOnArrival(actorState);
  if (latest) {
    const { aftermath, entry } = latest;
    const fell = entry.standing === "dead" && isDead(entry, actorStatusOf(entry));
    const bled = isCorpse && entry.bleeding?.ended === null && !entry.healedSince;
    if (fell || bled) {
      const { id, scene: place, endedAt: at, blows } = aftermath;
      return { how: fell ? "fight" : "bled", by: killerOf(entry.character, blows), place, at, aftermath: id };
    }
  }
  return isCorpse ? foundDead(actor, inUse) : null;
}
