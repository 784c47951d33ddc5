import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,js}"],
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: "100%",
    // Test files share a process, so the stand-in and the module are compiled once for all of them.
    isolate: false,
    // Each test makes several short-lived clients, which is mostly garbage collection.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
