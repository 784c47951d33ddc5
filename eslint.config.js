import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  ...["foundry", "game", "canvas", "ui", "CONFIG", "CONST", "Hooks", "Handlebars", "Roll", "fromUuid", "fromUuidSync"],
  ...["ActiveEffect", "Actor", "ChatMessage", "Combat", "Combatant", "Item", "JournalEntry", "Macro", "Scene"],
  ...["TokenDocument", "User"],
];

const CORE = ["aftermath", "chat", "combat", "party", "referee", "socket", "storage"];
const TACTICS = ["tactics", "rules/tactics", "rules/combined/(?!history)\\w+"];

/** Holds the direction of imports drawn in docs/architecture.md. */
const mayNotImport = (folder, forbidden) => ({
  files: [`src/${folder}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [...forbidden, "dev", "tests"].map((name) => ({ regex: `^(\\.\\./)+${name}(/|$)` })) },
    ],
  },
});

export default defineConfig(
  globalIgnores(["dist", "release", "reports", ".cache", ".stryker-tmp"]),
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true, ignoreVoidOperator: true },
      ],
      // Foundry's types mark a stored document by intersection, which this rule takes for a forged instance.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["src/compat/versions/*"], rules: { "@typescript-eslint/consistent-type-assertions": "off" } },
  mayNotImport("rules", ["compat", "systems", ...CORE, "ui"]),
  mayNotImport("rules/tact", ["tactics", "combined", "compat", "systems", ...CORE, "ui"]),
  mayNotImport("rules/tactics", ["tact", "combined", "compat", "systems", ...CORE, "ui"]),
  mayNotImport("rules/forecast", ["tactics", "combined", "compat", "systems", ...CORE, "ui"]),
  mayNotImport("compat", ["rules", "systems", ...CORE, "ui", "tactics"]),
  mayNotImport("systems", [...CORE, "ui", "tactics"]),
  // Tactics is loaded only when it is turned on, so nothing of TACT's may reach into it.
  { ...mayNotImport(`{${CORE}}`, ["ui", ...TACTICS]), ignores: ["src/*/tactics/**"] },
  mayNotImport(`{${CORE}}/tactics`, ["ui"]),
  mayNotImport("{ui,forecast}", TACTICS),
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  { files: ["{tests,tools}/**/*.ts"], extends: [tseslint.configs.recommended] },
  { files: ["*.js", "{dev,scripts,tests,tools}/**"], languageOptions: { globals: globals.node } },
  {
    // Tests and scripts hand functions to a Foundry client to run.
    files: ["{dev,scripts,tests,tools}/**"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
    },
  },
);
