import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { ensureBrowser } from "./browser.js";
import { ensureInstalled } from "./support/install.js";
import { npm, Problem, ROOT, run, startScript, whenRun } from "./support/shell.js";
import { lastLine } from "./support/tally.js";

const TALLY_FILE = path.join(ROOT, ".cache", `tally-${process.pid}.json`);
const NOTHING = { passed: 0, failed: 0, skipped: 0, skippedNames: [] };
const brokenSteps = [];

/** Runs one step, which fails by returning false or raising a Problem. Later steps still run, to show every fault. */
function step(name, action) {
  console.log(`\n> ${name}`);
  try {
    if (action() !== false) return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(error.message);
  }
  brokenSteps.push(name);
  return false;
}

/** Arguments go to Vitest, as in `npm test -- tests/rules`. */
function vitest() {
  const program = path.join(ROOT, "node_modules/vitest/vitest.mjs");
  const reporters = ["--reporter=default", "--reporter=./scripts/support/tally.js"];
  const env = { ...process.env, TALLY_FILE };
  const succeeded = run(process.execPath, [program, "run", ...reporters, ...process.argv.slice(2)], { env });
  const result = existsSync(TALLY_FILE) ? JSON.parse(readFileSync(TALLY_FILE, "utf8")) : NOTHING;
  rmSync(TALLY_FILE, { force: true });
  if (!succeeded && result.failed === 0) brokenSteps.push("Vitest");
  return result;
}

whenRun(import.meta.url, async () => {
  let result = NOTHING;
  if (step("Install", ensureInstalled)) {
    // Each of these uses one core, so they run beside the other steps and report last.
    const checks = { Lint: startScript("lint"), "Type check": startScript("typecheck") };
    step("Build", () => npm(["run", "--silent", "build"]));
    step("Browser", () => console.log(ensureBrowser()));
    step("Tests", () => (result = vitest()));
    for (const [name, check] of Object.entries(checks)) {
      const { succeeded, output } = await check;
      step(name, () => (process.stdout.write(output), succeeded));
    }
  }
  for (const name of result.skippedNames) console.log(`Skipped: ${name}`);
  for (const name of brokenSteps) console.log(`Failed: ${name}`);
  const failed = result.failed + brokenSteps.length;
  console.log(lastLine({ ...result, failed }));
  process.exitCode = failed > 0 ? 1 : 0;
});
