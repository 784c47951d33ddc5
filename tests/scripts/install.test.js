import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isInstalled } from "../../scripts/support/install.js";
import { scratch } from "./scratch.js";

const lock = (version, others) => ({ packages: { "node_modules/vite": { version }, ...others } });
const LOCKFILE = { "package-lock.json": lock("2.0.0", { "": {}, "node_modules/fsevents": { optional: true } }) };
const installed = (version) => ({ "node_modules/.package-lock.json": lock(version), "node_modules/vite/": "" });

test.each([
  ["a fresh clone needs an install", {}, false],
  ["an install that never finished is done again", { "node_modules/vite/": "" }, false],
  ["an install older than the lockfile is done again", installed("1.0.0"), false],
  ["an install that lacks only another platform's package is kept", installed("2.0.0"), true],
])("%s", (_title, files, expected) => {
  expect(isInstalled(scratch({ ...LOCKFILE, ...files }))).toBe(expected);
});

test("a linked node_modules is never installed over", () => {
  const root = scratch(LOCKFILE);
  symlinkSync(scratch(), path.join(root, "node_modules"), "junction");
  expect(isInstalled(root)).toBe(true);
});
