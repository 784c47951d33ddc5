import { ours, tokenFrom, tokenUuidOf } from "../../host/documents";
import type { Fight } from "../../rules/tact/fight";
import { findCharacter } from "../../rules/tact/game";
import { system } from "../../systems";
import type { Place } from "../storage/endings";

function rowFor(token: TokenDocument.Implementation, concealed: boolean) {
  const { id: tokenId, actorId, parent, hidden } = token;
  return { tokenId, actorId, sceneId: parent?.id ?? null, hidden: hidden || concealed };
}

/** Update data that points a row at a newcomer, and clears what it held about the last occupant. */
export function retargeting(row: Combatant.Implementation, token: TokenDocument.Implementation, concealed: boolean) {
  const cleared = { name: "", img: null, defeated: false, group: null, ...system().slotReset?.(row) };
  return { _id: row.id, ...rowFor(token, concealed), ...cleared };
}

/** A slot is a Combatant, and a replacement is one update of whom it points at. */
export async function seatSlots(combat: Combat.Stored, fight: Fight): Promise<void> {
  const [updates, additions]: [Combatant.UpdateData[], Combatant.CreateData[]] = [[], []];
  for (const { id: _id, occupant, initiative } of fight.slots) {
    const token = occupant === null ? undefined : tokenFrom(occupant);
    if (!token) continue;
    const concealed = findCharacter(fight, occupant)?.concealed ?? false;
    const combatant = combat.combatants.get(_id);
    if (!combatant) additions.push({ _id, initiative, ...rowFor(token, concealed) });
    else if (tokenUuidOf(combatant) !== occupant) updates.push(retargeting(combatant, token, concealed));
    else if (combatant.defeated) updates.push({ _id, defeated: false });
  }
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates, ours());
  if (additions.length > 0) await combat.createEmbeddedDocuments("Combatant", additions, { ...ours(), keepId: true });
}

/** Deletes the rows of empty slots and of anyone on a bench. Rows that are not characters are left alone. */
export async function pruneRows(combat: Combat.Stored, fight: Fight, { spareCurrent = false } = {}): Promise<void> {
  const occupants = new Map<string | null, string | null>(fight.slots.map(({ id, occupant }) => [id, occupant]));
  const characters = new Set<string | undefined>(fight.characters.map(({ id }) => id));
  const surplus = combat.combatants.filter((row) => {
    if (spareCurrent && combat.started && row.id === combat.combatant?.id) return false;
    return occupants.has(row.id) ? occupants.get(row.id) === null : characters.has(tokenUuidOf(row));
  });
  await deleteRows(combat, surplus);
}

async function deleteRows(combat: Combat.Stored, rows: readonly Combatant.Implementation[]): Promise<void> {
  const ids = rows.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids, ours());
}

/** R29: gives each of `places` an ordinary row, and takes the rows of everyone else who was `inFight`. */
export async function restorePlaces(combat: Combat.Stored, places: readonly Place[], inFight: readonly string[] = []) {
  const present = new Set(combat.combatants.map(tokenUuidOf));
  const additions = places.flatMap(({ character, initiative, hidden }) => {
    const token = present.has(character) ? undefined : tokenFrom(character);
    return token ? { ...rowFor(token, hidden), initiative } : [];
  });
  if (additions.length > 0) await combat.createEmbeddedDocuments("Combatant", additions, ours());

  const out = new Set<string | undefined>(inFight);
  for (const { character } of places) out.delete(character);
  await deleteRows(
    combat,
    combat.combatants.filter((row) => out.has(tokenUuidOf(row))),
  );
}
