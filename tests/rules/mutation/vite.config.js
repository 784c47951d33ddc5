import { fileURLToPath } from "node:url";

const onMocha = fileURLToPath(new URL("vitest.js", import.meta.url));

/** Bundles one rule set's tests. The random fights touch every line, so they would slow every mutant. */
const rulesTests = {
  name: "rules-tests",
  enforce: "pre",
  resolveId(id, importer) {
    if (id === "vitest" && importer !== onMocha) return onMocha;
    return id.endsWith("all-tests") ? "all-tests" : null;
  },
  load(id) {
    const files = [`/tests/rules/${process.env.RULES}/*.test.*`, "!**/properties.test.*"];
    return id === "all-tests" ? `import.meta.glob(${JSON.stringify(files)}, { eager: true });` : null;
  },
};

export default {
  logLevel: "warn",
  plugins: [rulesTests],
  ssr: { noExternal: ["valibot", "fast-check", "pure-rand"] },
  build: { ssr: "all-tests", outDir: ".cache/mutation" },
};
