// Walks every state of tables too large for the test suite: node tests/rules/tact/walk.js [name ...]
import { fileURLToPath } from "node:url";
import { build } from "vite";

const entry = fileURLToPath(new URL("support/walk.ts", import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: "warn",
  build: { write: false, minify: false, lib: { entry, formats: ["es"] } },
});
const { CORE, EVERY, walk } = await import(
  `data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`
);

const [A, B] = [
  ["A1", "A2"],
  ["B1", "B2"],
];
const WALKS = {
  // A full table, where every roll is made at once, nothing is left pending and nobody takes a free pick.
  wide: {
    seats: [A, B],
    foes: ["G1", "G2", "G3"],
    moves: CORE.filter((move) => move !== "repick"),
    mostPending: 0,
    options: { autoRoll: true },
  },
  // Hits that are aimed, held or owed, and requests that wait for them.
  deep: { seats: [A], foes: ["G1", "G2"], moves: CORE, mostPending: 2 },
  // Surrender, incapacitation, hiding and reordering too.
  varied: { seats: [A], foes: ["G1"], moves: EVERY, mostPending: 1 },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WALKS);
for (const name of names) {
  if (!Object.hasOwn(WALKS, name))
    throw new Error(`No walk is called "${name}". Try ${Object.keys(WALKS).join(", ")}.`);
  const progress = ({ states }, found) => states % 10_000 === 0 && console.log(`${name}: ${states} of ${found} so far`);
  const { states, transitions } = walk(WALKS[name], progress);
  console.log(`${name}: ${states} states, ${transitions} transitions, no invariant broken`);
}
