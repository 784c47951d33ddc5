import { isSecret as isSecretToken } from "../combat/lookup";
import { players } from "../combat/seats";
import { viewOf } from "../combat/snapshot";
import { tokenFrom } from "../compat/documents";
import { once } from "../compat/once";
import { findCharacter, type View } from "../rules/tact/game";
import { hasDoor } from "../rules/tact/standing";
import type { Character } from "../rules/tactics";
import { uses } from "./settings";
import { sheetOf } from "../storage/tactics/sheet";

type MaybeCombat = Combat.Implementation | null;

/** A character is known by its token's UUID or, in play with no map, by its actor's. */
export const idOfRow = (row: Combatant.Implementation) => row.token?.uuid ?? row.actor?.uuid ?? row.uuid;

export const rowOf = (combat: MaybeCombat, id: string) => combat?.combatants.find((row) => idOfRow(row) === id);

export function actorOf(id: string): Actor.Implementation | null {
  const [kind, actorId = ""] = id.split(".");
  return (kind === "Actor" ? game.actors.get(actorId) : tokenFrom(id)?.actor) ?? null;
}

export function nameOf(id: string | null): string {
  if (id === null) return "";
  const row = () => game.combats.contents.flatMap((combat) => rowOf(combat, id) ?? [])[0];
  return tokenFrom(id)?.name ?? actorOf(id)?.name ?? row()?.name ?? "";
}

/** Whether players are to hear nothing of this character. Their own are never secret from them. */
export function isSecret(combat: MaybeCombat, id: string): boolean {
  if (actorOf(id)?.hasPlayerOwner) return false;
  return rowOf(combat, id)?.hidden === true || (tokenFrom(id) !== undefined && isSecretToken(combat, id));
}

export const activeSheetOf = (id: string) => (uses("Characters") ? sheetOf(actorOf(id)) : null);

/** Whether this is a library enemy, which is only a template for its tokens. */
export function isTemplate(id: string): boolean {
  const actor = id.startsWith("Actor.") ? actorOf(id) : null;
  return actor !== null && !actor.prototypeToken.actorLink && Boolean(sheetOf(actor)?.enemyType);
}

/** Reads TACT's view of the whole fight at most once, however many characters ask for it. */
export const lazyViewOf = (combat: MaybeCombat) => once(() => ({ view: combat && viewOf(combat) }));

function standsAtDoor({ view }: { view: View | null | undefined }, id: string): boolean {
  const character = view && findCharacter(view.fight, id);
  return view && character ? hasDoor(view, character) : false;
}

export function characterOf(combat: MaybeCombat, id: string, readView = lazyViewOf(combat)): Character {
  const [actor, sheet] = [actorOf(id), activeSheetOf(id)];
  return {
    id,
    sheet,
    owners: players().flatMap((user) => (actor?.testUserPermission(user, "OWNER") ? user.id : [])),
    hidden: isSecret(combat, id),
    hasDoor: sheet !== null && sheet.doorScore !== null && standsAtDoor(readView(), id),
  };
}
