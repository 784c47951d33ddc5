import * as v from "valibot";
import { dataOf, FORMAT, readOrThrow, versioned } from "../reading";
import { ours } from "../../compat/documents";
import { all } from "../../compat/promises";
import {
  asPlaced,
  ENEMY_TYPES,
  type EnemyType,
  mergeSheets,
  readData,
  same,
  type Sheet,
  SheetSchema,
  type tallyOf,
  unhurt,
  withTally,
} from "../../rules/tactics";
import { textOf } from "../../tactics/i18n";
import { flagged, flagReader } from "../flags";

type Actor = Actor.Implementation;

/** A flag beside the game system's own data, which it never touches. `enemyType` is for a foe with no sheet. */
const Stored = versioned({ sheet: v.nullable(SheetSchema), enemyType: v.nullable(v.picklist(ENEMY_TYPES)) });

export const readActor = flagReader("tactics", Stored);

export const sheetOf = (actor: Actor | null | undefined) => (actor && dataOf(readActor(actor))?.sheet) ?? null;

export const enemyTypeOf = (actor: Actor | null | undefined) => (actor && dataOf(readActor(actor))?.enemyType) ?? null;

export const storedSheet = (sheet: Sheet | null) => ({ format: FORMAT, sheet, enemyType: null });

/** The actors of a world actor's unlinked tokens, on every scene. */
export const copiesOf = (actor: Actor): Actor[] =>
  actor.isToken
    ? []
    : game.scenes.contents.flatMap(({ tokens }) =>
        tokens.contents.flatMap((token) => (!token.actorLink && token.actorId === actor.id && token.actor) || []),
      );

/** Whether a token's sheet differs from its world actor's, ignoring wounds and spent resources. */
export const isEdited = (own: Sheet, base: Sheet | null) =>
  !base || !same({ ...asPlaced(own, base), complications: [] }, { ...unhurt(base), complications: [] });

/** What a token's sheet is to be once its world actor's has been edited. */
function afterEdit(own: Sheet | null, was: Sheet | null, now: Sheet | null): Sheet | null {
  if (!own) return now;
  if (!was || !now) return isEdited(own, was) ? own : now;
  const merged = readData(SheetSchema, mergeSheets(was, own, now, own));
  return merged.ok ? merged.value : own;
}

type Changes = { sheet?: Sheet | null; enemyType?: EnemyType | null };

/**
 * A token stores only how it differs from its world actor, with lists replaced whole. So a change to that actor can
 * change the token's wounds, miss it, or leave it a partial sheet. So each token is corrected after the write.
 */
async function write(actor: Actor, changes: Changes, forCopy: (own: Sheet | null, was: Sheet | null) => Sheet | null) {
  const stored = readOrThrow(readActor(actor)) ?? storedSheet(null);
  const next = { ...stored, ...changes };
  const checked = readData(Stored, next);
  // Never store what could not be read again.
  if (!checked.ok) throw new Error(textOf(checked.message));
  if (same(stored, next)) return;
  const copies = ("sheet" in changes ? copiesOf(actor) : []).flatMap((copy) => {
    const isOurs = copy.isOwner && readActor(copy).state !== "unreadable";
    return isOurs && copy.token ? { token: copy.token, sheet: forCopy(sheetOf(copy), stored.sheet) } : [];
  });
  await actor.update(flagged("tactics", next), ours());
  const astray = copies.filter(({ token, sheet }) => token.actor && !isSheetOf(token.actor, sheet));
  await all(
    astray.map(async ({ token, sheet }) => token.actor?.update(flagged("tactics", { ...next, sheet }), ours())),
  );
}

const isSheetOf = (actor: Actor, sheet: Sheet | null) =>
  readActor(actor).state === "read" && same(sheetOf(actor), sheet);

/** Saves an edit. A world actor's tokens follow it, and keep their own edits and wounds. */
export const saveActor = (actor: Actor, changes: Changes) =>
  write(actor, changes, (own, was) => afterEdit(own, was, changes.sheet ?? null));

/** Saves Health, resources and complications on this actor alone. Its unlinked tokens keep theirs. */
export async function saveTally(actor: Actor, tally: ReturnType<typeof tallyOf>): Promise<void> {
  const sheet = sheetOf(actor);
  if (sheet) await write(actor, { sheet: withTally(sheet, tally) }, (own) => own);
}
