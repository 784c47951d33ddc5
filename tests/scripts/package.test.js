import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { releaseManifest, writeRelease } from "../../scripts/package.js";
import { CHECKOUT, MANIFEST, scratch } from "./scratch.js";

test("the zip holds what Foundry needs and nothing else, with the same manifest as the one beside it", async () => {
  const root = scratch(CHECKOUT);
  const { zip } = await writeRelease({ root, tag: "v1.2.3" });
  const files = unzipSync(readFileSync(zip));
  expect(Object.keys(files)).toEqual([
    "module.json",
    "dist/tact.css",
    "dist/tact.js",
    "templates/cards/door.hbs",
    "LICENSE",
  ]);
  expect(strFromU8(files["module.json"])).toBe(readFileSync(path.join(root, "release/module.json"), "utf8"));
  expect(JSON.parse(strFromU8(files["module.json"])).version).toBe("1.2.3");
});

test("the manifest's address follows the latest release, and the download is pinned to the tag", () => {
  const env = { GITHUB_REPOSITORY: "someone/fork", GITHUB_SERVER_URL: "https://git.example/" };
  expect(releaseManifest(MANIFEST, { tag: "v1.2.3", env })).toMatchObject({
    url: "https://git.example/someone/fork",
    manifest: "https://git.example/someone/fork/releases/latest/download/module.json",
    download: "https://git.example/someone/fork/releases/download/v1.2.3/tact.zip",
  });
});

test("with no tag and no repository, the manifest is unchanged", () => {
  expect(releaseManifest(MANIFEST)).toEqual(MANIFEST);
});

test("a malformed version or repository is refused by name", () => {
  expect(() => releaseManifest(MANIFEST, { tag: "main" })).toThrow('not "main"');
  expect(() => releaseManifest(MANIFEST, { env: { GITHUB_REPOSITORY: "fork" } })).toThrow("owner/name");
});

test("a manifest that names a file which would not ship is refused", async () => {
  const root = scratch({ ...CHECKOUT, "module.json": { ...MANIFEST, packs: [{ path: "packs/macros" }] } });
  await expect(writeRelease({ root })).rejects.toThrow("would not ship: packs/macros");
});
