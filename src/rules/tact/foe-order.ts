import { type Character, GM_SEAT } from "./fight";
import { actorStateOf, type View } from "./game";

/** R37: the wave that a foe is held in, or 0 if it is not held. */
export function waveOf(view: View, character: Character): number {
  const { role } = actorStateOf(view, character);
  return character.seat === GM_SEAT && role?.kind === "held" ? role.wave : 0;
}

export const isBoss = (view: View, character: Character) =>
  character.seat === GM_SEAT && actorStateOf(view, character).role?.kind === "boss";

/** How far a foe is from the nearest of the players' Active characters. One on another scene goes last. */
function distanceToParty(view: View, foe: Character): number {
  const from = actorStateOf(view, foe).position;
  const distances = view.fight.slots.flatMap(({ seat, occupant }) => {
    const to = seat === GM_SEAT ? undefined : view.snapshot.actorStates.get(occupant ?? "")?.position;
    return to?.scene === from.scene ? Math.hypot(to.x - from.x, to.y - from.y) : [];
  });
  return Math.min(Number.MAX_SAFE_INTEGER, ...distances);
}

/** R37: bosses, and then the others as listed or nearest first. Those held for a later wave are left out. */
export function inFoeOrder(view: View, spares: readonly Character[], wave: number): Character[] {
  const { nearestFirst } = view.snapshot.options;
  return spares
    .filter((foe) => waveOf(view, foe) <= wave)
    .map((foe) => ({ foe, boss: Number(isBoss(view, foe)), distance: nearestFirst ? distanceToParty(view, foe) : 0 }))
    .sort((a, b) => b.boss - a.boss || a.distance - b.distance)
    .map(({ foe }) => foe);
}
