import {
  distinctFrom,
  forLibrary,
  forSheet,
  MAX_POWERS,
  merged,
  missingFor,
  type Power,
  same,
  sameName,
} from "../../rules/tactics";
import { nameOfActor } from "../library";
import { libraryOf, saveLibrary } from "../../storage/tactics/library";
import { copiesOf, saveActor, sheetOf } from "../../storage/tactics/sheet";
import { announce, listOf, localize } from "../i18n";
import { replaceOrKeep } from "./dialogs";

type Actor = Actor.Implementation;

const isAlike = (a: Power, b: Power) => same({ ...a, id: "" }, { ...b, id: "" });

/** Rereads the sheet, so that a form left open does not overwrite later changes. */
export async function changePowers(actor: Actor, change: (powers: Power[]) => Power[]): Promise<void> {
  const sheet = sheetOf(actor);
  if (!sheet) throw new Error(localize("Refusal.noSheet"));
  const powers = change(sheet.powers);
  if (powers.length > MAX_POWERS)
    throw new Error(localize("Library.full", { name: nameOfActor(actor), limit: MAX_POWERS }));
  await saveActor(actor, { sheet: { ...sheet, powers } });
}

/** The power as it is to go among `others`. It replaces one only of its own name, and only by the GM's answer. */
async function placeAmong(others: () => Power[], power: Power, question: string): Promise<Power | null> {
  const twin = others().find((other) => isAlike(other, power));
  if (twin) return twin;
  const namesake = others().find(({ name }) => sameName(name, power.name));
  const answer = namesake ? await replaceOrKeep(question) : "keepBoth";
  if (answer === null) return null;
  return namesake && answer === "replace" ? { ...power, id: namesake.id } : distinctFrom(others(), power);
}

export async function copyToLibrary(actor: Actor, power: Power): Promise<void> {
  const sheet = sheetOf(actor);
  const question = localize("Library.clashInLibrary", { power: power.name });
  const placed = sheet && (await placeAmong(() => libraryOf().powers, forLibrary(power, sheet), question));
  if (!placed) return;
  await saveLibrary({ powers: merged(libraryOf().powers, [placed]) });
  announce("info", localize("Library.kept", { name: placed.name }));
}

export async function givePower(actor: Actor, power: Power): Promise<void> {
  const [sheet, name] = [sheetOf(actor), nameOfActor(actor)];
  const question = localize("Library.clashOnSheet", { name, power: power.name });
  const placed = sheet && (await placeAmong(() => sheetOf(actor)?.powers ?? [], forSheet(power, sheet), question));
  if (!placed) return;
  await changePowers(actor, (powers) => merged(powers, [placed]));
  announce("info", localize("Library.given", { power: placed.name, name }));

  const without = copiesOf(actor).filter((copy) => !sheetOf(copy)?.powers.some((own) => isAlike(own, placed)));
  if (without.length > 0)
    announce("warn", localize("Library.notGiven", { power: placed.name, names: listOf(without.map(nameOfActor)) }));
  for (const id of missingFor(sheet, placed)) announce("warn", localize("Import.unknownResource", { name, id }));
}
