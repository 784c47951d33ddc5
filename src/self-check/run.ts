import { localize } from "../compat/i18n";
import { type Check, type Outcome, refereeIsDone } from "./check";
import { begin, secondEncounter } from "./checks/encounters";
import { journal, packs } from "./checks/library";
import { badge, retarget, turnMarker, wall } from "./checks/map";
import { bar, card, hud, tracker } from "./checks/pages";
import { movement, sceneChange, template, zone } from "./checks/scenes";
import { declared, sidebar } from "./checks/sidebar";
import { acknowledgement, socket } from "./checks/socket";
import { effect, expiry, switchOut } from "./checks/timers";
import { flags, hold, options } from "./checks/writes";
import { makeScratch, removeScratch } from "./scratch";
import { rememberView, showScratchEncounter } from "./stage";

const CHECKS: Record<string, Check> = {
  ...{ options, flags, effect, switchOut, expiry, retarget, begin, turnMarker, wall, movement, badge, zone, template },
  ...{ tracker, sidebar, declared, hud, bar, card, journal, packs, socket, acknowledgement, hold },
  // These two may change which encounter is in view.
  ...{ secondEncounter, sceneChange },
};

/** A timeout, so that a check that hangs cannot leave the scratch documents in the world. */
const TIMEOUT_MS = 30_000;

export interface Result {
  id: string;
  verdict: "pass" | "fail" | "skipped";
  details: string[];
}

const show = (value: unknown) => (value === undefined ? "undefined" : JSON.stringify(value));

function judge(id: string, outcome: Outcome): Result {
  if ("skipped" in outcome) return { id, verdict: "skipped", details: [localize(`selfCheck.skip.${outcome.skipped}`)] };
  const { seen, expected } = outcome;
  const wrong = Object.keys(expected).filter((key) => show(seen[key]) !== show(expected[key]));
  const details = Object.entries(seen).map(([key, value]) => {
    const fact = `${key}: ${show(value)}`;
    return wrong.includes(key) ? localize("selfCheck.expected", { fact, expected: show(expected[key]) }) : fact;
  });
  return { id, verdict: wrong.length > 0 ? "fail" : "pass", details };
}

const thrown = (id: string, error: unknown): Result => ({ id, verdict: "fail", details: [String(error)] });

function withTimeout<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(localize("selfCheck.tooSlow"))), TIMEOUT_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function runChecks(): Promise<Result[]> {
  await removeScratch();
  const scratch = await makeScratch();
  // Changing the scene and encounter in view would disturb a real fight, so skip that while one is running.
  const combat = game.combats.some(({ started }) => started)
    ? undefined
    : await withTimeout(showScratchEncounter(scratch));
  const results: Result[] = [];
  for (const [id, check] of Object.entries(CHECKS)) {
    try {
      results.push(judge(id, await withTimeout(check(scratch, combat))));
    } catch (error) {
      results.push(thrown(id, error));
    }
  }
  return results;
}

/** Runs every check on scratch documents, and always removes them afterwards. */
export async function runSelfCheck(): Promise<Result[]> {
  const restoreView = rememberView();
  const results = await runChecks().catch((error: unknown) => [thrown("setUp", error)]);
  await withTimeout(restoreView()).catch((error: unknown) => results.push(thrown("goBack", error)));
  await refereeIsDone();
  return [...results, judge("cleanUp", { seen: { left: await removeScratch() }, expected: { left: [] } })];
}
