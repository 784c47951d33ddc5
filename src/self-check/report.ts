import { say } from "../host/words";
import type { Result } from "./run";

export function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["verdict"]) => results.filter(({ verdict }) => verdict === wanted).length;
  return say("selfCheck.summary", { pass: count("pass"), fail: count("fail"), skipped: count("skipped") });
}

const ORDER = ["fail", "skipped", "pass"];

/** Plain text for a bug report, failures first. It names no user, world or character. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const sorted = results.toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  return [
    say("selfCheck.title"),
    say("selfCheck.versions", { foundry: game.version, system: `${game.system.id} ${game.system.version}` }),
    say("selfCheck.modules", { modules: modules.sort().join(", ") }),
    say("selfCheck.browser", { browser: navigator.userAgent }),
    summaryOf(results),
    ...sorted.flatMap(({ id, verdict, details }) => [
      "",
      `${say(`selfCheck.verdict.${verdict}`)} [${id}] ${say(`selfCheck.check.${id}`)}`,
      ...details.map((detail) => `  ${detail}`),
    ]),
  ].join("\n");
}
