/** Settings that make real DCC start as it does in a world that has been played before. */
export const settledDcc = (version) => ({
  "dcc.showWelcomeDialog": false,
  // A new world's first launch migrates it, and 0.66.47 logs an error there for each scene.
  ...(version === 13 && { "dcc.systemMigrationVersion": 0.66 }),
});
