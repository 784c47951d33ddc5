import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./shell.js";

export const TALLY_FILE = path.join(ROOT, ".cache", `tally-${process.env.TALLY_ID ?? process.pid}.json`);

/** Counts a Vitest run. A file that fails to load, a failed hook and an unhandled error each count as a failure. */
export function tally(modules, unhandledErrors) {
  const counts = { passed: 0, failed: unhandledErrors.length, skipped: 0 };
  const skippedNames = new Set();
  for (const module of modules) {
    const suites = [module, ...module.children.allSuites()];
    counts.failed += suites.filter((suite) => suite.errors().length > 0).length;
    for (const test of module.children.allTests()) {
      const { state, note } = test.result();
      // A test still pending at the end lost its worker.
      counts[state === "pending" ? "failed" : state] += 1;
      if (state !== "skipped") continue;
      const skipped = test.parent.type === "suite" && test.parent.state() === "skipped" ? test.parent : test;
      skippedNames.add(`${module.relativeModuleId}: ${skipped.fullName}${note ? ` (${note})` : ""}`);
    }
  }
  return { ...counts, skippedNames: [...skippedNames] };
}

export const lastLine = ({ passed, failed, skipped }) =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;

/** A Vitest reporter that leaves the tally where `npm test` reads it. */
export default class TallyReporter {
  onTestRunEnd(modules, unhandledErrors) {
    mkdirSync(path.dirname(TALLY_FILE), { recursive: true });
    writeFileSync(TALLY_FILE, JSON.stringify(tally(modules, unhandledErrors)));
  }
}
