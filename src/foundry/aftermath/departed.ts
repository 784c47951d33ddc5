import { tokenFrom } from "../../host/documents";
import type { Character, Fight } from "../../rules/tact/fight";
import type { View } from "../../rules/tact/game";
import { actorOf } from "../actors";
import { bodyFrom, readTable } from "../table";

const hasSomethingToSettle = ({ rolled, tapped, bleeding }: Character) => rolled || tapped || bleeding !== undefined;

/** The fight as it ends. A GM who clears the fled off the map has not thereby healed them, or waived T15. */
export function withDeparted(fight: Fight): View {
  const table = readTable(null, fight);
  const departed = (fight.departed ?? [])
    .map(({ character }) => ({ ...character, held: [], owedRolls: 0 }))
    .filter(hasSomethingToSettle);
  const characters = [...fight.characters, ...departed];
  for (const { id, actor: uuid } of characters.filter(hasSomethingToSettle)) {
    const actor = actorOf({ character: id, actor: uuid });
    if (actor && !table.bodies.has(id)) table.bodies.set(id, bodyFrom(actor, tokenFrom(id)));
  }
  return { fight: { ...fight, characters }, table };
}
