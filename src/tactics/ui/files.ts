import { MAX_IMPORT_LENGTH, MAX_IMPORT_MEGABYTES } from "../../rules/tactics";
import { importFile } from "../import";
import { announce, listOf, localize } from "../i18n";
import { replaceOrKeep } from "./dialogs";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.tactics.json` }).click();
  URL.revokeObjectURL(href);
}

/** The most bytes that one character of text takes in any encoding. */
const BYTES_PER_CHARACTER = 4;

export async function upload(file: File): Promise<void> {
  if (file.size > MAX_IMPORT_LENGTH * BYTES_PER_CHARACTER) {
    announce("error", localize("Import.tooLarge", { limit: MAX_IMPORT_MEGABYTES }));
    return;
  }
  const result = await importFile(new Uint8Array(await file.arrayBuffer()), (names) =>
    replaceOrKeep(localize("Library.clashInFile", { names: listOf(names) })),
  );
  if (!result.ok) {
    if (result.reason !== "cancelled") announce("error", localize("Library.notImported", { why: result.message }));
    return;
  }
  const { characters, powers, presets } = result;
  announce("info", localize("Library.imported", { characters, powers, presets }));
}
