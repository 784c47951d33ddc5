import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/support/shell.js";

test("no test file lies outside tests/, where it would never be run", () => {
  const files = ["src", "dev", "tools", "scripts"].flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true }),
  );
  expect(files.filter((file) => /\.test\.[jt]s$/.test(file))).toEqual([]);
});
