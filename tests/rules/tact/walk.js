// Walks every state of tables too large for the test suite: node tests/rules/tact/walk.js [name ...]
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The walk ignores the history, and keeping it would be most of the work. */
const withoutHistory = {
  name: "without-history",
  load: (id) => (id.endsWith("rules/tact/undo.ts") ? "export function remember() {}\nexport function undo() {}" : null),
};

const entry = fileURLToPath(new URL("support/walk.ts", import.meta.url));
const outDir = fileURLToPath(new URL("../../../.cache/walk", import.meta.url));
await build({
  configFile: false,
  logLevel: "warn",
  plugins: [withoutHistory],
  build: { outDir, minify: false, lib: { entry, formats: ["es"], fileName: "walk" } },
});
const { walk } = await import("../../../.cache/walk/walk.js");

const [A, B, foes] = [
  ["A1", "A2"],
  ["B1", "B2"],
  ["G1", "G2", "G3"],
];
const WALKS = {
  hits: { seats: [A, B], foes, within: ({ hits, marks }) => hits <= 2 && marks === 0 },
  marks: { seats: [A, B], foes, within: ({ hits, marks }) => hits + marks <= 1 },
  solo: { seats: [A], foes, within: ({ hits }) => hits <= 2 },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WALKS);
for (const name of names) {
  if (!Object.hasOwn(WALKS, name))
    throw new Error(`No walk is called "${name}". Try ${Object.keys(WALKS).join(", ")}.`);
  const progress = ({ states }, found) => states % 50_000 === 0 && console.log(`${name}: ${states} of ${found} so far`);
  const { states, transitions } = walk(WALKS[name], progress);
  console.log(`${name}: ${states} states, ${transitions} transitions, no invariant broken`);
}
