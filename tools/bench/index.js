import os from "node:os";
import { ensureBrowser } from "../../scripts/browser.js";
import { ensureInstalled } from "../../scripts/support/install.js";
import { build } from "../../scripts/support/shell.js";

ensureInstalled();
build();
await ensureBrowser();

console.log(`\nNode ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
let missed = 0;
for (const part of ["./pages.js", "./traffic.js", "./scale.js", "./forecast.js", "./party.js"]) {
  const { measure } = await import(part);
  for await (const { what, value, most } of measure()) {
    const verdict = most === undefined ? "" : `(at most ${most}: ${value <= most ? "met" : "MISSED"})`;
    missed += Number(value > most);
    console.log(`${String(Number(value.toFixed(2))).padStart(9)}  ${what} ${verdict}`);
  }
}
process.exitCode = Number(missed > 0);
