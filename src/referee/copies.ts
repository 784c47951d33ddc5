import { tokenFrom } from "../compat/documents";
import { OWNER } from "../rules/tact/remembering";
import { syncActors } from "../combat/reconcile/effects";
import { setOwnership } from "../combat/reconcile/seating";
import { forgetLateHit, lateHitsOf } from "../storage/actor";
import { endings } from "../storage/endings";
import { memories } from "../storage/seating";
import { settleLateHits } from "./late-hits";

/** Whether this actor looks like a copy of the one with that UUID: a duplicate, or another token of the same base. */
function isCopyOf(actor: Actor.Implementation, uuid: string): boolean {
  if (!actor.isToken) return actor._stats.duplicateSource === uuid;
  return uuid !== actor.uuid && uuid.startsWith("Scene.") && uuid.endsWith(`.${actor.id ?? ""}`);
}

/**
 * Removes the paused effects, late hits and loans that a pasted token or duplicated actor copied from the original.
 * An actor's own late hits are settled, if their fight is over.
 */
export async function cleanCopies(actors: readonly Actor.Implementation[]): Promise<void> {
  await syncActors(actors);
  const remembered = memories();
  for (const actor of actors) {
    for (const { id, character } of lateHitsOf(actor)) {
      if ((tokenFrom(character)?.actor?.uuid ?? character) !== actor.uuid) await forgetLateHit(actor, id);
    }
    await settleLateHits(actor, endings().aftermaths);
    for (const { actor: lent, loan } of remembered.values()) {
      const isLentToo = remembered.get(actor.uuid)?.loan;
      if (loan && !isLentToo && isCopyOf(actor, lent) && actor.ownership[loan.to] === OWNER) {
        await setOwnership(actor, loan.to, loan.level);
      }
    }
  }
}
