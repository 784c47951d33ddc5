import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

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

/** A Vitest reporter that leaves the tally in the file that TALLY_FILE names. */
export default class TallyReporter {
  onTestRunEnd(modules, unhandledErrors) {
    mkdirSync(path.dirname(process.env.TALLY_FILE), { recursive: true });
    writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally(modules, unhandledErrors)));
  }
}
