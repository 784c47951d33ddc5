import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { installModule } from "../../scripts/link.js";
import { CHECKOUT, MANIFEST, scratch } from "./scratch.js";

test.each([".", "Data", "Data/modules"])("given %s of the user-data folder, the link lands in Data/modules", (part) => {
  const [root, foundry] = [scratch(CHECKOUT), scratch({ "Data/modules/": "" })];
  installModule(path.join(foundry, part), { root });
  expect(realpathSync(path.join(foundry, "Data/modules/tact"))).toBe(root);
});

test("a copy replaces a link, ships only the module, and leaves the checkout whole", () => {
  const [root, foundry] = [scratch(CHECKOUT), scratch({ "Data/": "" })];
  installModule(foundry, { root });
  const target = installModule(foundry, { root, copy: true });
  expect(readdirSync(target).sort()).toEqual(["LICENSE", "dist", "module.json", "templates"]);
  expect(existsSync(path.join(root, "src/main.ts"))).toBe(true);
});

test("an older install is replaced, and its stale files go", () => {
  const foundry = scratch({ "Data/modules/tact/module.json": MANIFEST, "Data/modules/tact/dist/old.js": "" });
  const target = installModule(foundry, { root: scratch(CHECKOUT), copy: true });
  expect(readdirSync(path.join(target, "dist")).sort()).toEqual(["tact.css", "tact.js"]);
});

test.each([
  ["another module", { id: "tactics" }, "does not hold this module"],
  ["this module with someone's notes in it", MANIFEST, "no part of a release (notes.txt)"],
])("%s is refused and left as it was", (_name, manifest, cause) => {
  const foundry = scratch({ "Data/modules/tact/module.json": manifest, "Data/modules/tact/notes.txt": "mine" });
  expect(() => installModule(foundry, { root: scratch(CHECKOUT) })).toThrow(cause);
  expect(readdirSync(path.join(foundry, "Data/modules/tact")).sort()).toEqual(["module.json", "notes.txt"]);
});

test("a folder that is not Foundry's is refused", () => {
  const root = scratch(CHECKOUT);
  expect(() => installModule(scratch(), { root })).toThrow("has no Data folder");
  expect(() => installModule(path.join(root, "nowhere"), { root })).toThrow("is not a folder");
});
