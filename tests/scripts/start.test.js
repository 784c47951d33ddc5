import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/support/shell.js";
import { readTableOptions } from "../../scripts/support/table-options.js";
import { scratch } from "./scratch.js";

const DCC = { id: "dcc", version: "0.70.0", compatibility: { minimum: "14", maximum: "14" } };

test("by default the funnel opens on Foundry 14, in a window", () => {
  expect(readTableOptions({})).toEqual({
    table: { version: 14, world: "funnel", latency: 0 },
    ports: [30013, 0],
    browser: "",
  });
});

test("each variable is read, and DCC_PATH is relative to where npm was run", () => {
  const home = scratch({ "dcc/system.json": { id: "dcc" } });
  const env = {
    PORT: "8080 ",
    BROWSER: "none",
    WORLD: "Empty",
    FOUNDRY_VERSION: "13",
    DCC_PATH: "dcc",
    LATENCY: "100",
    INIT_CWD: home,
  };
  const table = { version: 13, world: "empty", dccPath: path.join(home, "dcc"), latency: 100 };
  expect(readTableOptions(env)).toEqual({ table, ports: [8080], browser: null });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["LATENCY", "slow"],
  ["LATENCY", "-1"],
  ["WORLD", "constructor"],
  ["FOUNDRY_VERSION", "12"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readTableOptions({ [name]: value })).toThrow(new RegExp(`^${name} must be .*, not "${value}"`));
});

test.each([
  ["no manifest", {}, "does not exist"],
  ["a broken manifest", { "system.json": "{" }, "cannot be read"],
  ["another system", { "system.json": { id: "dnd5e" } }, 'holds the system "dnd5e"'],
  ["a release for another Foundry", { "system.json": DCC }, "Set FOUNDRY_VERSION=14"],
])("a DCC_PATH with %s is refused", (_name, files, cause) => {
  expect(() => readTableOptions({ DCC_PATH: scratch(files), FOUNDRY_VERSION: "13" })).toThrow(cause);
});

test("DND5E_PATH is checked in the same way, and is used in place of DCC_PATH", () => {
  const [dcc, dnd5e] = [DCC, { id: "dnd5e" }].map((manifest) => scratch({ "system.json": manifest }));
  const { table } = readTableOptions({ DCC_PATH: dcc, DND5E_PATH: dnd5e });
  expect([table.dccPath, table.dnd5ePath]).toEqual([undefined, dnd5e]);
  expect(() => readTableOptions({ DND5E_PATH: dcc })).toThrow('DND5E_PATH holds the system "dcc", not "dnd5e"');
});

test("a port in use stops the start with one plain line", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const { port } = server.address();
  const { status, stderr } = spawnSync(process.execPath, ["scripts/start.js"], {
    cwd: ROOT,
    env: { PORT: String(port), BROWSER: "none" },
    encoding: "utf8",
  });
  expect(stderr).toBe(`Port ${port} is already in use. Set PORT to another, or to 0 for any free port.\n`);
  expect(status).toBe(1);
});
