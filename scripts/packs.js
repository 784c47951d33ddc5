import { mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { readManifest } from "./support/module-files.js";
import { Problem, ROOT, whenRun } from "./support/shell.js";

/** Counts by reading the database back, since the compiler skips a source with no `_key` and says nothing. */
async function compile(sources, database, scratch) {
  const { compilePack, extractPack } = await import("@foundryvtt/foundryvtt-cli");
  await compilePack(sources, database);
  try {
    await extractPack(database, scratch, { clean: true });
    return readdirSync(scratch).length;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Builds each compendium of the manifest from `packs/src`. Gives the number of documents in each, by name. */
export async function buildPacks({ root = ROOT, out = root } = {}) {
  const counts = {};
  for (const { name, path: built } of readManifest(root).packs) {
    const [sources, database] = [path.join(root, "packs/src", name), path.join(out, built)];
    const expected = readdirSync(sources).filter((file) => file.endsWith(".json")).length;
    mkdirSync(database, { recursive: true });
    counts[name] = await compile(sources, database, `${database}-check`).catch((error) => {
      const locked = [error.code, error.cause?.code].some((code) => /^LEVEL_(LOCKED|.*NOT_OPEN)$/.test(code));
      if (!locked) throw error;
      throw new Problem(`${built} is in use. Close the Foundry world that has it open, then try again.`);
    });
    if (counts[name] !== expected) {
      throw new Problem(`${built} holds ${counts[name]} of its ${expected} sources. Each needs a "_key" of its own.`);
    }
  }
  return counts;
}

whenRun(import.meta.url, buildPacks);
