import * as v from "valibot";
import { dataOf, FORMAT, mustRead, versioned } from "../../../foundry/storage/reading";
import { ours } from "../../../host/documents";
import { ENEMY_TYPES, type EnemyType, readData, type Sheet, SheetSchema } from "../../../rules/tactics";
import { textOf } from "../../words";
import { flagged, flagReader, same } from "./flags";

type Actor = Actor.Implementation;

/** A flag beside the game system's own data, which it never touches. `enemyType` is for a foe with no sheet. */
const Stored = versioned({ sheet: v.nullable(SheetSchema), enemyType: v.nullable(v.picklist(ENEMY_TYPES)) });

export const readActor = flagReader("tactics", Stored);

export const sheetOf = (actor: Actor | null | undefined) => (actor && dataOf(readActor(actor))?.sheet) ?? null;

export const enemyTypeOf = (actor: Actor | null | undefined) => (actor && dataOf(readActor(actor))?.enemyType) ?? null;

export const storedSheet = (sheet: Sheet | null) => ({ format: FORMAT, sheet, enemyType: null });

export async function saveActor(actor: Actor, changes: { sheet?: Sheet | null; enemyType?: EnemyType | null }) {
  const stored = mustRead(readActor(actor)) ?? storedSheet(null);
  const next = { ...stored, ...changes };
  const checked = readData(Stored, next);
  // Never store what could not be read again.
  if (!checked.ok) throw new Error(textOf(checked.message));
  if (!same(stored, next)) await actor.update(flagged("tactics", next), ours());
}
