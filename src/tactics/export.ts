import { asPlaced, type Collection, exportText, importText, presetsFor, type Sheet } from "../rules/tactics";
import { announce, listOf, localize, textOf } from "./i18n";
import { editedCopiesOf, isVisible, nameOfActor } from "./library";
import { libraryOf, presets, readLibrary } from "../storage/tactics/library";
import { copiesOf, readActor, sheetOf } from "../storage/tactics/sheet";
import { same } from "../rules/same";

type Actor = Actor.Implementation;

const named = (sheet: Sheet, actor: Actor): Sheet => ({ ...sheet, name: nameOfActor(actor).trim().slice(0, 100) });

/** A sheet without its wounds. A token also gets back the resources that it has spent. */
function freshSheetOf(actor: Actor): Sheet[] {
  const sheet = sheetOf(actor);
  return sheet ? [named(asPlaced(sheet, sheetOf(actor.token?.baseActor)), actor)] : [];
}

/** Never hands out a file that could not be imported again. */
function checkedText(collection: Partial<Collection>): string {
  const text = exportText(collection);
  const read = importText(text);
  if (!read.ok) throw new Error(textOf(read.message));
  return text;
}

/** One character, with whichever of the world's own presets it needs. */
export function exportCharacter(actor: Actor): string {
  const characters = freshSheetOf(actor);
  const needed = characters.flatMap((sheet) => presetsFor(sheet, presets())).map(({ id }) => id);
  return checkedText({ characters, presets: libraryOf().presets.filter(({ id }) => needed.includes(id)) });
}

/** A world actor as it stands, and each of its tokens that was edited. Tokens of one name and sheet count as one. */
function sheetsOf(actor: Actor): Sheet[] {
  const sheet = isVisible(actor) ? sheetOf(actor) : null;
  const edited = editedCopiesOf(actor).filter(isVisible).flatMap(freshSheetOf);
  const distinct = edited.filter((each, index) => edited.findIndex((other) => same(each, other)) === index);
  return [...(sheet ? [named(sheet, actor)] : []), ...distinct];
}

/** The world's own presets and powers, and every Tactics character that this user may see. */
export function exportWorld(): string {
  const actors = game.actors.contents.flatMap((actor) => [actor, ...copiesOf(actor)]).filter(isVisible);
  const unreadable = actors.filter((actor) => readActor(actor).state === "unreadable").map(nameOfActor);
  if (readLibrary().state === "unreadable") unreadable.unshift(localize("Library.title"));
  if (unreadable.length > 0) announce("warn", localize("Library.notExported", { names: listOf(unreadable) }));
  return checkedText({ ...libraryOf(), characters: game.actors.contents.flatMap(sheetsOf) });
}
