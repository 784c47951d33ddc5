import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ensureInstalled } from "./support/install.js";
import { moduleFiles, readManifest } from "./support/module-files.js";
import { build, Problem, ROOT, whenRun } from "./support/shell.js";

/** The manifest of one release. Its `tag`, such as v1.2.0, gives the version; `env` gives the repository. */
export function releaseManifest(manifest, { tag = `v${manifest.version}`, env = {} } = {}) {
  const version = /^v?(\d+\.\d+\.\d+)$/.exec(tag)?.[1];
  if (!version) throw new Problem(`A version looks like v1.2.0 or 1.2.0, not "${tag}".`);
  const repository = env.GITHUB_REPOSITORY;
  if (!repository) return { ...manifest, version };
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new Problem(`GITHUB_REPOSITORY looks like owner/name, not "${repository}".`);
  }
  const url = `${(env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "")}/${repository}`;
  return {
    ...manifest,
    version,
    url,
    bugs: `${url}/issues`,
    // Foundry looks for updates at `manifest`, so that follows the latest release while `download` stays pinned.
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

/** Writes the zip and the manifest of the module built in `root` to the folder `out`. */
export async function writeRelease({ root = ROOT, out = path.join(root, "release"), tag, env } = {}) {
  const { zipSync } = await import("fflate");
  const manifest = releaseManifest(readManifest(root), { tag, env });
  const manifestBytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const files = Object.fromEntries(moduleFiles(root).map((file) => [file, readFileSync(path.join(root, file))]));
  const zip = path.join(out, `${manifest.id}.zip`);
  mkdirSync(out, { recursive: true });
  // A fixed date makes the same sources give the same zip.
  writeFileSync(zip, zipSync({ "module.json": manifestBytes, ...files }, { level: 9, mtime: new Date(2000, 0, 1) }));
  writeFileSync(path.join(out, "module.json"), manifestBytes);
  return { zip, manifest };
}

whenRun(import.meta.url, async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length > 1) throw new Problem("Usage: npm run package -- [version]");
  ensureInstalled();
  build();
  const { zip, manifest } = await writeRelease({ tag: positionals[0], env: process.env });
  console.log(`Version ${manifest.version}: wrote ${zip}, and module.json beside it.`);
  if (!manifest.download) console.log("GITHUB_REPOSITORY is not set, so the manifest has no download address.");
});
