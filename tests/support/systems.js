import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";

export { settledDcc } from "../../dev/practice/dcc-settings.js";

const SHAPED = fileURLToPath(new URL("../../dev/dcc-shaped", import.meta.url));

const realDcc = (label, version, variable) => ({
  label,
  version,
  system: process.env[variable] && path.resolve(process.env[variable]),
  real: true,
  variable,
});

const ALL = [
  { label: "the DCC-shaped system on Foundry 14", version: 14, system: SHAPED, real: false },
  { label: "the DCC-shaped system on Foundry 13", version: 13, system: SHAPED, real: false },
  realDcc("DCC 0.70 on Foundry 14", 14, "DCC_PATH"),
  realDcc("DCC 0.66.47 on Foundry 13", 13, "DCC_13_PATH"),
];

/** The systems that this machine can run: `{ label, version, system, real }`, where `system` is a folder. */
export const SYSTEMS = ALL.filter(({ system }) => system);

/** Declares a suite for each system that `only` accepts. One that is absent gets a skipped test, which says why. */
export function describeOnEachSystem(suite, only = () => true) {
  for (const entry of ALL.filter(only)) {
    if (entry.system) describe(`On ${entry.label}`, () => suite(entry));
    else announceSkip(`On ${entry.label}`, `set ${entry.variable} to that system's folder to run it`);
  }
}

const QOL_VARIABLES = { 14: "DCC_QOL_PATH", 13: "DCC_QOL_13_PATH" };

/** Declares a suite for each real DCC with its release of dcc-qol, whose folder is the entry's `qol`. */
export function describeWithQol(suite) {
  for (const entry of ALL.filter(({ real }) => real)) {
    const [title, variable] = [`On ${entry.label}, with dcc-qol`, QOL_VARIABLES[entry.version]];
    const qol = process.env[variable];
    if (entry.system && qol) describe(title, () => suite({ ...entry, qol: path.resolve(qol) }));
    else announceSkip(title, `set ${entry.variable} and ${variable} to those folders to run it`);
  }
}

/** Declares a suite that needs other packages. It is given their folders, in the order of `variables`. */
export function describeWithPackages(title, variables, suite) {
  const folders = variables.map((variable) => process.env[variable]);
  if (folders.every(Boolean)) describe(title, () => suite(...folders.map((folder) => path.resolve(folder))));
  else announceSkip(title, `set ${variables.join(" and ")} to run it`);
}

/** Records a skipped suite, for `npm test` to name at its end. */
export function announceSkip(title, reason) {
  test(title, ({ skip }) => {
    console.warn(`Skipped: ${title} (${reason})`);
    skip(reason);
  });
}
