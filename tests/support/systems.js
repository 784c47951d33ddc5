import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";

export { settledDcc } from "../practice/dcc-settings.js";

const SHAPED = fileURLToPath(new URL("../dcc-shaped", import.meta.url));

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

/** Records a skipped suite, for `npm test` to name at its end. */
export function announceSkip(title, reason) {
  test(title, ({ skip }) => {
    console.warn(`Skipped: ${title} (${reason})`);
    skip(reason);
  });
}
