import { tokenFrom } from "../compat/documents";
import type { Character, Fight } from "../rules/tact/fight";
import type { View } from "../rules/tact/game";
import { actorOf } from "../combat/actors";
import { actorStateFrom, readSnapshot } from "../combat/snapshot";

const hasSomethingToSettle = ({ rolled, tapped, bleeding }: Character) => rolled || tapped || bleeding !== undefined;

/** The fight plus any removed characters who still have something to settle. Deleting a token waives nothing (T15). */
export function withDeparted(fight: Fight): View {
  const snapshot = readSnapshot(null, fight);
  const departed = (fight.departed ?? [])
    .map(({ character }) => ({ ...character, held: [], owedRolls: 0 }))
    .filter(hasSomethingToSettle);
  const characters = [...fight.characters, ...departed];
  for (const { id, actor: uuid } of characters.filter(hasSomethingToSettle)) {
    const actor = actorOf({ character: id, actor: uuid });
    if (actor && !snapshot.actorStates.has(id)) snapshot.actorStates.set(id, actorStateFrom(actor, tokenFrom(id)));
  }
  return { fight: { ...fight, characters }, snapshot };
}
