import { defineConfig } from "vitest/config";

const PURE = ["tests/{rules,tools}/**/*.test.{ts,js}"];

// On Node 20, Playwright turns on async hooks, which slow every later promise in its process. So the tests that
// open a browser have processes of their own.
const IN_BROWSER = [
  "tests/{browser,foundry,stand-in/ui,systems/peers}/**/*.test.js",
  "tests/practice/{bar,sidebar}.test.js",
  "tests/{self-check/page,stand-in/dcc,systems/system-form,systems/dnd5e/practice}.test.js",
];

// Each test at a table makes several short-lived clients. V8 optimizes code for each client anew, which costs more
// than it gains, and a large heap saves most of the garbage collection. Together these halve a test's time.
const FOR_SHORT_LIVED_CLIENTS = [
  ...["--no-opt", "--no-flush-bytecode", "--single-threaded-gc"],
  ...["--min-semi-space-size=64", "--max-semi-space-size=64", "--initial-old-space-size=1000"],
];

// Test files share a process, so the stand-in and the module are compiled once for all of them.
const project = (name, test) => ({
  test: { name, isolate: false, testTimeout: 120_000, hookTimeout: 120_000, ...test },
});

export default defineConfig({
  test: {
    projects: [
      project("pure", { include: PURE, execArgv: ["--max-semi-space-size=64"] }),
      project("browser", { include: IN_BROWSER, execArgv: ["--max-semi-space-size=64"] }),
      project("table", {
        include: ["tests/**/*.test.{ts,js}"],
        exclude: [...PURE, ...IN_BROWSER],
        execArgv: FOR_SHORT_LIVED_CLIENTS,
      }),
    ],
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: "100%",
  },
});
