import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
} from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ensureInstalled } from "./support/install.js";
import { moduleFiles, readManifest, SHIPPED } from "./support/module-files.js";
import { build, Problem, ROOT, whenRun } from "./support/shell.js";

const USAGE = `Usage: npm run link -- <Foundry data folder> [--copy]
Foundry shows the folder as "User Data Path" in its Application Configuration.`;

const isFolder = (file) => existsSync(file) && statSync(file).isDirectory();

/** Foundry's Data/modules, given that folder, Data, or the user-data folder above it. */
export function modulesFolder(folder) {
  if (!isFolder(folder)) throw new Problem(`${folder} is not a folder.\n${USAGE}`);
  const isData = (file) => path.basename(file).toLowerCase() === "data" && isFolder(file);
  const above = path.basename(folder) === "modules" ? [path.dirname(folder)] : [];
  const data = [path.join(folder, "Data"), folder, ...above].find(isData);
  if (!data) throw new Problem(`${folder} is not a Foundry data folder: it has no Data folder.\n${USAGE}`);
  return path.join(data, "modules");
}

function holdsModule(folder, id) {
  try {
    return readManifest(folder).id === id;
  } catch {
    return false;
  }
}

/** Removes an earlier link or install of this module. Anything else may be someone's work, so it is refused. */
function makeRoom(target, root, id) {
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (!existing) return;
  const refuse = (cause) => new Problem(`${target} ${cause}. Nothing was changed. Move it away, then try again.`);
  if (!holdsModule(target, id)) throw refuse("exists, and does not hold this module");
  if (existing.isSymbolicLink()) return unlinkSync(target);
  if (realpathSync(target) === realpathSync(root))
    throw new Problem(`${target} is this checkout. Foundry can load it as it is.`);
  const strangers = readdirSync(target).filter((name) => ![...SHIPPED, "module.json", ".DS_Store"].includes(name));
  if (strangers.length > 0) throw refuse(`holds files that are no part of a release (${strangers.join(", ")})`);
  rmSync(target, { recursive: true });
}

/** Links or copies the module built in `root` into a Foundry data folder, and returns where it went. */
export function installModule(folder, { root = ROOT, copy = false } = {}) {
  const { id } = readManifest(root);
  const files = ["module.json", ...moduleFiles(root)];
  const target = path.join(modulesFolder(folder), id);
  makeRoom(target, root, id);
  mkdirSync(path.dirname(target), { recursive: true });
  if (copy) for (const file of files) cpSync(path.join(root, file), path.join(target, file));
  // On Windows a junction needs no administrator. Elsewhere the type is ignored.
  else symlinkSync(path.resolve(root), target, "junction");
  return target;
}

whenRun(import.meta.url, () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { copy: { type: "boolean" } } });
  if (positionals.length !== 1) throw new Problem(USAGE);
  const folder = modulesFolder(path.resolve(process.env.INIT_CWD ?? ".", positionals[0]));
  ensureInstalled();
  build();
  const target = installModule(path.dirname(folder), { copy: values.copy });
  console.log(
    `${values.copy ? "Copied" : "Linked"} to ${target}. Restart Foundry, then enable it under Manage Modules.`,
  );
});
