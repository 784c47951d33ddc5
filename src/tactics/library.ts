import { ENEMIES, newSheet, type Sheet, valiantHorizon } from "../rules/tactics";
import { translate } from "./i18n";
import { worldGame } from "../storage/tactics/library";
import { copiesOf, enemyTypeOf, isEdited, saveActor, sheetOf, storedSheet } from "../storage/tactics/sheet";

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

/** A type that the GM chose for the foe moves onto its new sheet, where it can be changed. */
export function giveSheet(actor: Actor.Implementation): Promise<void> {
  const [preset, enemyType] = [worldGame() ?? valiantHorizon(translate), enemyTypeOf(actor)];
  const pools = enemyType && { health: { name: preset.healthName, max: ENEMIES[enemyType].health }, endurance: null };
  const sheet = newSheet(preset, { name: actor.name.slice(0, 100), enemyType, ...pools });
  return saveActor(actor, { sheet, enemyType: null });
}

export const isVisible = (actor: Actor.Implementation) => actor.testUserPermission(game.user, "OBSERVER");

/** Uses the token's name for an unlinked actor, whose own name is its world actor's. */
export const nameOfActor = (actor: Actor.Implementation) => actor.token?.name.trim() || actor.name;

/** The actors of the tokens whose sheets were edited apart from this actor's. */
export const editedCopiesOf = (actor: Actor.Implementation) =>
  copiesOf(actor).filter((copy) => {
    const own = sheetOf(copy);
    return own !== null && isEdited(own, sheetOf(actor));
  });
