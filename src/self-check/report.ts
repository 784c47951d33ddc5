import { localize } from "../compat/i18n";
import type { Result } from "./run";

export function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["verdict"]) => results.filter(({ verdict }) => verdict === wanted).length;
  return localize("selfCheck.summary", { pass: count("pass"), fail: count("fail"), skipped: count("skipped") });
}

const ORDER = ["fail", "skipped", "pass"];

/** Plain text for a bug report, failures first. It names no user, world or character. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const sorted = results.toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  return [
    localize("selfCheck.title"),
    localize("selfCheck.versions", { foundry: game.version, system: `${game.system.id} ${game.system.version}` }),
    localize("selfCheck.modules", { modules: modules.sort().join(", ") }),
    localize("selfCheck.browser", { browser: navigator.userAgent }),
    summaryOf(results),
    ...sorted.flatMap(({ id, verdict, details }) => [
      "",
      `${localize(`selfCheck.verdict.${verdict}`)} [${id}] ${localize(`selfCheck.check.${id}`)}`,
      ...details.map((detail) => `  ${detail}`),
    ]),
  ].join("\n");
}
