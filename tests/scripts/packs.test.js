import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { buildPacks } from "../../scripts/packs.js";
import { moduleFiles, readManifest } from "../../scripts/support/module-files.js";
import { ROOT } from "../../scripts/support/shell.js";
import { CHECKOUT, MANIFEST, scratch } from "./scratch.js";

const manifest = { ...MANIFEST, packs: [{ name: "macros", path: "packs/macros" }] };

test("the compendiums hold one rules journal and five macros", async () => {
  expect(await buildPacks({ out: scratch() })).toEqual({ rules: 1, macros: 5 });
});

test("no document is from a later Foundry than the manifest allows, and each macro has an author [dnd5e issue 5731; API MacroData]", () => {
  const sources = (pack) =>
    readdirSync(path.join(ROOT, "packs/src", pack)).map((file) =>
      JSON.parse(readFileSync(path.join(ROOT, "packs/src", pack, file), "utf8")),
    );
  const documents = [...sources("macros"), ...sources("rules").flatMap((entry) => [entry, ...entry.pages])];
  const versions = new Set(documents.map(({ _stats }) => _stats.coreVersion));
  expect([...versions]).toEqual([readManifest(ROOT).compatibility.minimum]);
  for (const { author } of sources("macros")) expect(author).toMatch(/^[a-zA-Z0-9]{16}$/);
});

test("a source that the compiler would skip stops the build", async () => {
  const root = scratch({ "module.json": manifest, "packs/src/macros/lost.json": { _id: "aaaaaaaaaaaaaaaa" } });
  await expect(buildPacks({ root })).rejects.toThrow("holds 0 of its 1 sources");
});

test("a release ships a pack's database, without its sources, lock or log", async () => {
  const root = scratch({ ...CHECKOUT, "module.json": manifest });
  cpSync(path.join(ROOT, "packs/src/macros"), path.join(root, "packs/src/macros"), { recursive: true });
  await buildPacks({ root });
  const shipped = moduleFiles(root).filter((file) => file.startsWith("packs/"));
  expect(shipped).toContain("packs/macros/CURRENT");
  expect(shipped.filter((file) => /src|LOCK|LOG/.test(file))).toEqual([]);
});
