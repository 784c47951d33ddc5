import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for one test. `files` maps paths to text or JSON; a path that ends in "/" is a folder. */
export function scratch(files = {}) {
  const root = realpathSync(mkdtempSync(path.join(os.tmpdir(), "tact-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    mkdirSync(name.endsWith("/") ? file : path.dirname(file), { recursive: true });
    if (name.endsWith("/")) continue;
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content), { mode: 0o755 });
  }
  return root;
}

export const MANIFEST = {
  id: "tact",
  version: "0.1.0",
  esmodules: ["dist/tact.js"],
  styles: [{ src: "dist/tact.css" }],
};

/** A checkout after a build. */
export const CHECKOUT = {
  "module.json": MANIFEST,
  "dist/tact.js": "export {};",
  "dist/tact.css": "",
  "templates/cards/door.hbs": "<p></p>",
  "templates/.DS_Store": "",
  LICENSE: "MIT",
  "src/main.ts": "",
  "package.json": {},
};
