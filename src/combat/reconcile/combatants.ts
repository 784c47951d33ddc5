import { ours, tokenFrom, tokenUuidOf, withoutTurnEvents } from "../../compat/documents";
import type { Character, Fight, RowDetails } from "../../rules/tact/fight";
import { findCharacter } from "../../rules/tact/game";
import { isActive } from "../../rules/tact/standing";
import { system } from "../../systems";
import { isClosing, startClosing, stopClosing } from "../closing";
import { copiesOf } from "../lookup";
import { keepingTies } from "../tie-order";
import type { Place } from "../../storage/endings";
import { isCopyRow } from "../../storage/token";

type Token = TokenDocument.Implementation;

function rowFor(combat: Combat.Implementation, token: Token, concealed: boolean, details: RowDetails = {}) {
  const { id: tokenId, actorId, parent, hidden } = token;
  const { name = "", img = null, group = "" } = details;
  const own = { name, img, group: combat.groups.has(group) ? group : null };
  return { tokenId, actorId, sceneId: parent?.id ?? null, hidden: hidden || concealed, ...own };
}

/** Update data that points a row at a newcomer, and replaces what it held about the last occupant. */
export function retargeting(row: Combatant.Implementation, token: Token, concealed: boolean, details?: RowDetails) {
  return {
    _id: row.id,
    ...rowFor(row.parent, token, concealed, details),
    defeated: false,
    ...system().slotReset?.(row),
  };
}

/** A slot is a Combatant, and a replacement is one update of whom it points at. Extra rows come with their character (R3). */
export async function seatSlots(combat: Combat.Stored, fight: Fight): Promise<void> {
  const [updates, additions]: [Combatant.UpdateData[], Combatant.CreateData[]] = [[], []];
  for (const slot of fight.slots) {
    const character = findCharacter(fight, slot.occupant);
    const token = character && tokenFrom(character.id);
    if (!token) continue;
    const { concealed, row, extraRows = [] } = character;
    const own = combat.combatants.get(slot.id);
    // If their main row is there and an extra row is not, the GM has just deleted it. Don't recreate it.
    const extras = extraRows.filter(({ id }) => !own || tokenUuidOf(own) !== character.id || combat.combatants.has(id));
    for (const { id: _id, initiative, ...details } of [
      { id: slot.id, initiative: slot.initiative, ...row },
      ...extras,
    ]) {
      const combatant = combat.combatants.get(_id);
      if (!combatant) additions.push({ _id, initiative, ...rowFor(combat, token, concealed, details) });
      else if (tokenUuidOf(combatant) !== character.id) updates.push(retargeting(combatant, token, concealed, details));
      else if (combatant.defeated) updates.push({ _id, defeated: false });
    }
  }
  // Additions come first, or an interruption would make the extra rows look deleted.
  if (additions.length > 0) await combat.createEmbeddedDocuments("Combatant", additions, { ...ours(), keepId: true });
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", keepingTies(combat, updates), ours());
}

/** Deletes the rows of empty slots and of anyone on a bench. Rows that are not characters are left alone. */
export async function pruneRows(combat: Combat.Stored, fight: Fight, { spareCurrent = false } = {}): Promise<void> {
  if (isClosing(combat)) return;
  const occupants = new Map<string | null, string | null>(fight.slots.map(({ id, occupant }) => [id, occupant]));
  const active = new Set(occupants.values());
  const removed = (fight.departed ?? []).map(({ character }) => character);
  const extraRows = new Set(
    [...fight.characters, ...removed].flatMap(({ id, extraRows = [] }) =>
      active.has(id) ? [] : extraRows.map((row) => row.id),
    ),
  );
  const benched = new Set(
    fight.characters.flatMap((each) => [...(active.has(each.id) ? [] : [each.id]), ...copiesOf(each)]),
  );
  const surplus = combat.combatants.filter((row) => {
    if (spareCurrent && combat.started && row.id === combat.combatant?.id) return false;
    if (occupants.has(row.id)) return occupants.get(row.id) === null;
    if (fight.characters.some(({ joinRow }) => joinRow === row.id)) return true;
    const token = tokenUuidOf(row) ?? "";
    return extraRows.has(row.id ?? "") || benched.has(token) || (isCopyRow(row) && active.has(token));
  });
  await deleteRows(combat, surplus);
}

async function deleteRows(combat: Combat.Stored, rows: readonly Combatant.Implementation[]): Promise<void> {
  const ids = rows.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids, ours());
}

/** XP and loot modules read the rows of an encounter as it is deleted, so everyone who took part gets theirs back. */
export async function listEveryone(combat: Combat.Stored, fight: Fight, userId: string): Promise<void> {
  startClosing(combat, userId);
  const listed = new Set(combat.combatants.map(tokenUuidOf));
  const tookPart = (character: Character) => !isActive(fight, character) && !character.deadOnArrival;
  const rows = fight.characters.filter(tookPart).flatMap(({ id, concealed, row, down }) => {
    const token = listed.has(id) ? undefined : tokenFrom(id);
    // With no initiative they sort last, and the turn stays where it is.
    return token ? { ...rowFor(combat, token, concealed, row), group: null, defeated: down === "dead" } : [];
  });
  if (rows.length > 0) await combat.createEmbeddedDocuments("Combatant", rows, withoutTurnEvents());
}

/** For when another package has stopped the deletion. */
export async function unlistBenches(combat: Combat.Stored, fight: Fight): Promise<void> {
  stopClosing(combat);
  await pruneRows(combat, fight);
}

/** R29: gives each of `places` an ordinary row, and takes the rows of everyone else who was `inFight`. */
export async function restorePlaces(combat: Combat.Stored, places: readonly Place[], inFight: readonly string[] = []) {
  const present = new Set(combat.combatants.map(tokenUuidOf));
  const additions = places.flatMap(({ character, initiative, hidden, ...details }) => {
    const token = present.has(character) ? undefined : tokenFrom(character);
    return token ? { ...rowFor(combat, token, hidden, details), initiative } : [];
  });
  if (additions.length > 0) await combat.createEmbeddedDocuments("Combatant", additions, ours());

  const out = new Set<string | undefined>(inFight);
  for (const { character } of places) out.delete(character);
  await deleteRows(
    combat,
    combat.combatants.filter((row) => out.has(tokenUuidOf(row))),
  );
}
