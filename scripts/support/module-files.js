import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Problem } from "./shell.js";

/** All that Foundry needs, besides the manifest. */
export const SHIPPED = ["dist", "lang", "templates", "assets", "packs", "tours", "LICENSE", "README.md"];

/** The packs' sources, and the lock and dated log that their databases keep. */
const LEFT_OUT = /^packs\/(src\/|.*\/(LOCK|LOG|LOG\.old)$)/;

export const readManifest = (root) => JSON.parse(readFileSync(path.join(root, "module.json"), "utf8"));

function filesUnder(root, entry) {
  const full = path.join(root, entry);
  if (!existsSync(full)) return [];
  if (statSync(full).isFile()) return [entry];
  const names = readdirSync(full).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesUnder(root, `${entry}/${name}`));
}

/** The shipped files, as paths with forward slashes. Refuses when the manifest names one that is not among them. */
export function moduleFiles(root) {
  const files = SHIPPED.flatMap((entry) => filesUnder(root, entry)).filter((file) => !LEFT_OUT.test(file));
  const { esmodules = [], styles = [], languages = [], packs = [] } = readManifest(root);
  const named = [...esmodules, ...styles, ...languages, ...packs].map((entry) => entry.src ?? entry.path ?? entry);
  const missing = named.filter((name) => !files.some((file) => file === name || file.startsWith(`${name}/`)));
  if (missing.length > 0) throw new Problem(`module.json names files that would not ship: ${missing.join(", ")}.`);
  return files;
}
