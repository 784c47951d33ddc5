import { FORMAT } from "../storage/reading";

// A system may break initiative ties by name, as dnd5e does. A row would then move when a replacement takes it over,
// and lose or repeat a turn. So tied rows are given their places before that.

type Row = Combatant.Implementation;

/** A place holds only for the initiative at which it was given. Rows with none come last. */
function placeOf(row: Row): number {
  const { initiative, place } = row.flags.tact?.tie ?? {};
  return initiative === row.initiative && typeof place === "number" ? place : Number.MAX_SAFE_INTEGER;
}

/** Gives 0 where the system's own order applies. */
export const compareTies = (a: Row, b: Row) => (a.initiative === b.initiative ? placeOf(a) - placeOf(b) : 0);

/** Adds to `updates` whatever keeps each updated row, and those tied with it, in today's order. */
export function keepingTies(combat: Combat.Implementation, updates: Combatant.UpdateData[]): Combatant.UpdateData[] {
  const updateOf = (row: Row) => updates.find(({ _id }) => _id === row.id);
  return combat.combatants.contents.flatMap((row) => {
    const { id: _id, initiative } = row;
    const tied = combat.turns.filter((other) => other.initiative === initiative);
    const place = tied.indexOf(row);
    if (tied.length === 1 || !tied.some(updateOf) || place === placeOf(row)) return updateOf(row) ?? [];
    const flag: object = { "flags.tact.tie": { format: FORMAT, initiative, place } };
    return { ...updateOf(row), _id, ...flag };
  });
}
