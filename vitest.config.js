import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,js}"],
    // Each stand-in client is a `node:vm` context that imports ES modules.
    execArgv: ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
