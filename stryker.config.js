// Mutation testing of the rules. It is run by hand, so Stryker is not among the dependencies:
//   npm install --no-save @stryker-mutator/core@9.6.1 @stryker-mutator/vitest-runner@9.6.1
//   npx stryker run
const configFile = "tests/rules/mutation/vite.config.js";

export default {
  testRunner: "vitest",
  mutate: ["src/rules/**/*.ts"],
  buildCommand: `npx vite build --config ${configFile}`,
  vitest: { configFile, related: false },
  ignorePatterns: ["/tests/*", "!/tests/rules", "/dist", "/release", "/.cache"],
  reporters: ["clear-text", "progress", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
