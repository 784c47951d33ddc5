// Mutation testing of the rules. It is run by hand, so Stryker is not among the dependencies:
//   npm install --no-save @stryker-mutator/core@9.6.1 @stryker-mutator/vitest-runner@9.6.1
//   npx stryker run
export default {
  testRunner: "vitest",
  mutate: ["src/rules/tact/**/*.ts"],
  // The walk and the random fights touch every line, so each mutant would have to sit through them.
  ignorePatterns: [
    ...["/tests/*", "!/tests/rules", "/tests/rules/tact/walk.test.ts", "/tests/rules/tact/properties.test.ts"],
    ...["/dist", "/release", "/.cache"],
  ],
  reporters: ["clear-text", "progress", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
