import type { Sheet } from "../../rules/tactics";
import { copiesOf, isEdited, sheetOf, storedSheet } from "./storage/sheet";

/** A Tactics sheet needs nothing from the game system, so any type of actor will do. A fitting one is nicer. */
function actorTypeFor({ enemyType }: Sheet): string | undefined {
  const declared: string[] = game.documentTypes.Actor;
  const types = declared.filter((type) => type !== "base");
  const fitting = enemyType ? /^(npc|monster|enemy|adversary)$/i : /^(player|character|hero|pc)$/i;
  return types.find((type) => fitting.test(type)) ?? types[0] ?? declared[0];
}

function actorDataFor(sheet: Sheet): Actor.CreateData {
  const { name, enemyType } = sheet;
  const img = `modules/tact/assets/tactics/${enemyType ?? "pc"}.svg`;
  const disposition = CONST.TOKEN_DISPOSITIONS[enemyType ? "HOSTILE" : "FRIENDLY"];
  const prototypeToken = { name, actorLink: !enemyType, disposition, texture: { src: img } };
  const data: Actor.CreateData = { name, img, type: "base", prototypeToken };
  return Object.assign(data, { type: actorTypeFor(sheet), flags: { tact: { tactics: storedSheet(sheet) } } });
}

/** Gives the new actors' UUIDs. */
export async function addCharacters(sheets: readonly Sheet[]): Promise<string[]> {
  const actors = sheets.length > 0 ? await Actor.implementation.createDocuments(sheets.map(actorDataFor)) : [];
  return actors.map(({ uuid }) => uuid);
}

export const isVisible = (actor: Actor.Implementation) => actor.testUserPermission(game.user, "OBSERVER");

/** A token's name stands for its own actor, which is named after its world actor. */
export const nameOfActor = (actor: Actor.Implementation) => actor.token?.name.trim() || actor.name;

/** The actors of the tokens whose sheets were edited apart from this actor's. */
export const editedCopiesOf = (actor: Actor.Implementation) =>
  copiesOf(actor).filter((copy) => {
    const own = sheetOf(copy);
    return own !== null && isEdited(own, sheetOf(actor));
  });
