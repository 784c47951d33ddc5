import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/support/shell.js";
import { lastLine } from "../../scripts/support/tally.js";
import { scratch } from "./scratch.js";

test("a failed test, a file that does not load and an unhandled error each count, and skips are named", () => {
  const root = scratch({
    "broken.test.js": `throw new Error("does not load");`,
    "mixed.test.js": `
      test("passes, but leaks", async () => { Promise.reject(new Error("leak")); await new Promise(setImmediate); });
      test("fails", () => expect(1).toBe(2));
      test("needs DCC", ({ skip }) => skip("set DCC_PATH"));
      describe.skip("a suite", () => { test("one", () => {}); test("two", () => {}); });`,
  });
  const TALLY_FILE = path.join(root, "tally.json");
  const [vitest, reporter] = ["node_modules/vitest/vitest.mjs", "scripts/support/tally.js"].map((file) =>
    path.join(ROOT, file),
  );
  spawnSync(process.execPath, [vitest, "run", "--globals", "--maxWorkers=1", `--reporter=${reporter}`], {
    cwd: root,
    env: { ...process.env, TALLY_FILE },
  });
  const result = JSON.parse(readFileSync(TALLY_FILE, "utf8"));
  expect(lastLine(result)).toBe("1 passed, 3 failed, 3 skipped");
  expect(result.skippedNames).toEqual(["mixed.test.js: needs DCC (set DCC_PATH)", "mixed.test.js: a suite"]);
});

test("the last line mentions skips only when there are some", () => {
  expect(lastLine({ passed: 2, failed: 0, skipped: 0 })).toBe("2 passed, 0 failed");
});
