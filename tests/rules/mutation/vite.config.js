// Stryker loads the tests afresh for every mutant, which is quickest from one bundled file that Node imports itself.
export default {
  logLevel: "warn",
  ssr: { noExternal: ["valibot", "fast-check", "pure-rand"] },
  build: { ssr: "tests/rules/mutation/all.js", outDir: ".cache/mutation" },
  test: { include: [".cache/mutation/all.js"], server: { deps: { external: [/mutation\/all\.js$/] } } },
};
