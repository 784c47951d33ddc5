// Mutation testing of one rule set. It is run by hand, so Stryker is not among the dependencies:
//   npm install --no-save @stryker-mutator/core@9.6.1 @stryker-mutator/mocha-runner@9.6.1 mocha@11
//   RULES=tact npx stryker run
//   RULES=tactics npx stryker run
const rules = (process.env.RULES ??= "tact");

export default {
  mutate: [`src/rules/${rules}/**/*.ts`],
  ignorePatterns: ["/tests/*", "!/tests/rules", "/dist", "/release", "/.cache"],
  buildCommand: "npx vite build --config tests/rules/mutation/vite.config.js",
  testRunner: "mocha",
  mochaOptions: { spec: [".cache/mutation/all-tests.js"] },
  timeoutMS: 2000,
  reporters: ["clear-text", "progress", "json"],
  jsonReporter: { fileName: `reports/${rules}.json` },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
