import { readOrThrow } from "../storage/reading";
import { type Collection, distinctFrom, importText, merged, same, unknownIn } from "../rules/tactics";
import { announce, localize, textOf } from "./i18n";
import { addCharacters } from "./library";
import { libraryOf, presets as worldPresets, readLibrary, saveLibrary } from "../storage/tactics/library";

export type Imported =
  | { ok: true; characters: number; powers: number; presets: number; warnings?: string[] }
  | { ok: false; reason: string; field: string | null; message: string };

/** What to do with a file's entries whose ids the world already uses. Null imports nothing. */
export type Resolve = (names: string[]) => Promise<"replace" | "keepBoth" | null>;

interface Entry {
  id: string;
  name: string;
}

const WARNINGS_SHOWN = 5;

const clashes = <Item extends Entry>(items: readonly Item[], added: readonly Item[]) =>
  items.filter((item) => added.some((each) => each.id === item.id && !same(each, item)));

/** Gives a new id and name to each of `added` that clashes with an existing item. */
function setApart<Item extends Entry>(items: readonly Item[], added: readonly Item[]): Item[] {
  const taken = clashes(items, added).map(({ id }) => id);
  const all = [...items, ...added.filter(({ id }) => !taken.includes(id))];
  return added.map((item) => {
    if (!taken.includes(item.id)) return item;
    const apart = distinctFrom(all, item);
    all.push(apart);
    return apart;
  });
}

function keepingBoth(file: Collection): Collection {
  const presets = setApart(worldPresets(), file.presets);
  const newId = (id: string) => presets[file.presets.findIndex((preset) => preset.id === id)]?.id ?? id;
  const characters = file.characters.map((sheet) => ({ ...sheet, preset: newId(sheet.preset) }));
  return { characters, presets, powers: setApart(libraryOf().powers, file.powers) };
}

async function store({ characters, powers, presets }: Collection): Promise<void> {
  const was = libraryOf();
  await saveLibrary({ powers: merged(was.powers, powers), presets: merged(was.presets, presets) });
  try {
    await addCharacters(characters);
  } catch (error) {
    await saveLibrary(was);
    throw error;
  }
}

/** The decoder is large, so it is fetched only when there is a file to read. */
async function textOfFile(contents: unknown): Promise<string> {
  if (contents instanceof Uint8Array) return (await import("./encoding")).decode(contents);
  return typeof contents === "string" ? contents : "";
}

/** All or nothing. Characters are added. With nobody to ask, a power or preset takes the place of one with its id. */
export async function importFile(contents: unknown, resolve?: Resolve): Promise<Imported> {
  if (!game.user.isGM) return { ok: false, reason: "gmOnly", field: null, message: localize("Refusal.gmOnly") };
  const read = importText(await textOfFile(contents));
  if (!read.ok) return { ...read, message: textOf(read.message) };
  readOrThrow(readLibrary());
  const names = [...clashes(libraryOf().powers, read.powers), ...clashes(worldPresets(), read.presets)].map(
    ({ name }) => name,
  );
  const answer = resolve && names.length > 0 ? await resolve(names) : "replace";
  if (answer === null) return { ok: false, reason: "cancelled", field: null, message: "" };

  const file = answer === "keepBoth" ? keepingBoth(read) : read;
  await store(file);
  const warnings = unknownIn(file, worldPresets()).map(textOf);
  if (!resolve) warnings.push(...names.map((name) => localize("Import.replaced", { name })));
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) announce("warn", warning);
  if (warnings.length > WARNINGS_SHOWN)
    announce("warn", localize("Import.moreWarnings", { count: warnings.length - WARNINGS_SHOWN }));
  const counts = { characters: file.characters.length, powers: file.powers.length, presets: file.presets.length };
  return { ok: true, ...counts, ...(warnings.length > 0 && { warnings }) };
}
