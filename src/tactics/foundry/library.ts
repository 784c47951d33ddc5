import { mustRead } from "../../foundry/storage/reading";
import { exportText, importText, type Sheet } from "../../rules/tactics";
import { say, textOf } from "../words";
import { textIn } from "./encoding";
import { libraryOf, merged, readLibrary, saveLibrary } from "./storage/library";
import { sheetOf, storedSheet } from "./storage/sheet";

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

export type Imported =
  | { ok: true; characters: number; powers: number; presets: number }
  | { ok: false; reason: string; field: string | null; message: string };

/** All or nothing. Characters are added; a power or preset takes the place of one with its id. */
export async function importFile(contents: unknown): Promise<Imported> {
  if (!game.user.isGM) return { ok: false, reason: "gmOnly", field: null, message: say("Refusal.gmOnly") };
  const file = importText(textIn(contents));
  if (!file.ok) return { ...file, message: textOf(file.message) };
  const { characters, powers, presets } = file;
  mustRead(readLibrary());
  const was = libraryOf();
  await saveLibrary({ powers: merged(was.powers, powers), presets: merged(was.presets, presets) });
  try {
    await addCharacters(characters);
  } catch (error) {
    await saveLibrary(was);
    throw error;
  }
  return { ok: true, characters: characters.length, powers: powers.length, presets: presets.length };
}

export const namedSheetOf = (actor: Actor.Implementation | null): Sheet[] => {
  const sheet = sheetOf(actor);
  return actor && sheet ? [{ ...sheet, name: actor.name.trim().slice(0, 100) }] : [];
};

/** The world's own presets and powers, and every Tactics character that this user may see. */
export function exportWorld(): string {
  const seen = game.actors.filter((actor) => actor.testUserPermission(game.user, "OBSERVER"));
  return exportText({ ...libraryOf(), characters: seen.flatMap(namedSheetOf) });
}
