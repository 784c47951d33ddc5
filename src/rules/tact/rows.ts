import type { Character, RowDetails } from "./fight";
import { actorStateOf, type Game } from "./game";
import { isActive, rosterOf, slotOf } from "./standing";
import type { CombatantRef } from "./snapshot";

const detailsOf = ({ group, name, img }: CombatantRef): RowDetails | undefined =>
  (group ?? name ?? img) === undefined ? undefined : { group, name, img };

/**
 * Saves the details of a character's rows, since the rows are deleted while they are benched. `ownRow` is their main
 * row. Any other row of theirs that is not a slot is an extra turn (R3).
 */
export function followRows(game: Game, character: Character, ownRow = slotOf(game.fight, character)?.id): void {
  const { rows = [] } = actorStateOf(game, character);
  const own = rows.find(({ id }) => id === ownRow);
  // They are benched, or have just stepped in and their row has not been updated yet.
  if (!own) return;
  const extras = rows.filter(
    (row) => row !== own && row.id !== character.joinRow && !game.fight.slots.some(({ id }) => id === row.id),
  );
  character.row = detailsOf(own);
  character.extraRows =
    extras.length > 0
      ? extras.map((row) => ({ id: row.id, initiative: row.initiative, ...detailsOf(row) }))
      : undefined;
}

/** R4: if a slot's opener has no initiative, use the first unused roll on that roster instead of rolling. */
export function shareInitiative(game: Game): void {
  const { fight, snapshot } = game;
  const used = new Set<string>();
  const isUnused = (each: Character) =>
    each.initiative !== null &&
    !used.has(each.id) &&
    !isActive(fight, each) &&
    snapshot.newcomers.some(({ id }) => id === each.id);
  for (const step of game.trackerSteps) {
    if (step.kind !== "initiative") continue;
    const slot = fight.slots.find(({ id }) => id === step.slot);
    const roller = slot && rosterOf(fight, slot.seat).find(isUnused);
    if (!roller) continue;
    used.add(roller.id);
    step.value = roller.initiative;
  }
}
