import { existsSync, lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { npm, Problem, ROOT } from "./shell.js";

const packagesOf = (file) => JSON.parse(readFileSync(file, "utf8")).packages;

/** Whether node_modules holds what the lockfile names, going by npm's own record of its last finished install. */
export function isInstalled(root = ROOT) {
  const modules = path.join(root, "node_modules");
  // A link is shared with another checkout, and `npm ci` would empty it for both.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  const record = path.join(modules, ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf(path.join(root, "package-lock.json"))).every(([folder, wanted]) => {
    if (folder === "") return true;
    // Optional packages are mostly binaries for other platforms.
    if (!installed[folder]) return wanted.optional === true;
    return installed[folder].version === wanted.version && existsSync(path.join(root, folder));
  });
}

export function ensureInstalled() {
  if (isInstalled()) return;
  console.log("Installing packages. This is needed once.");
  // Every package is a development one, which NODE_ENV=production would leave out.
  if (!npm(["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"])) {
    throw new Problem(
      `"npm ci" failed. It needs Node 20.19+, 22.13+ or 24+ (this is ${process.version}) and the npm registry.`,
    );
  }
}
