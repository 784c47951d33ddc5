import os from "node:os";
import { ensureBrowser } from "../../scripts/browser.js";
import { ensureInstalled } from "../../scripts/support/install.js";
import { build } from "../../scripts/support/shell.js";

// `npm run bench -- forecast` runs that part alone.
const PARTS = ["pages", "traffic", "scale", "forecast", "party"];
const wanted = process.argv.slice(2);
const unknown = wanted.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`The benchmark has no part called "${unknown}". Its parts are ${PARTS.join(", ")}.`);
  process.exit(1);
}

ensureInstalled();
build();
await ensureBrowser();

console.log(`\nNode ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
let missed = 0;
for (const part of wanted.length > 0 ? wanted : PARTS) {
  const { measure } = await import(`./${part}.js`);
  for await (const { what, value, most } of measure()) {
    const verdict = most === undefined ? "" : `(at most ${most}: ${value <= most ? "met" : "MISSED"})`;
    missed += Number(value > most);
    console.log(`${String(Number(value.toFixed(2))).padStart(9)}  ${what} ${verdict}`);
  }
}
process.exitCode = Number(missed > 0);
