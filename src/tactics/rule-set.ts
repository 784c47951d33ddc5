import type { SecondRuleSet } from "../combat/second-rule-set";
import { applyPending, syncEncounter } from "../referee/tactics/sync";
import { latestAction } from "../referee/tactics/undo";
import { withTactics } from "../rules/combined/snapshot";
import { leaderOf } from "../rules/tact/standing";
import type { Step } from "../rules/tact/steps";
import { standingOf, tallyOf } from "../rules/tactics";
import { fightOf } from "../storage/fight";
import { savedOf } from "../storage/tactics/encounter";
import { saveTally } from "../storage/tactics/sheet";
import { activeSheetOf, actorOf } from "./characters";
import { readFacts } from "./facts";
import { send } from "./send";
import { keepsOrder, situationOf } from "./state";

/** TACT's change of HP, such as the point that a 1 at the Door gives, goes to the Tactics sheet. */
function changeHealth({ character, from, to }: Step & { kind: "hp" }): Promise<void> | undefined {
  const [actor, sheet] = [actorOf(character), activeSheetOf(character)];
  if (!actor || !sheet) return undefined;
  const { id, state } = situationOf(character);
  const health = standingOf(state, id)?.vitals?.health;
  if (health?.value !== from) return Promise.resolve();
  return saveTally(actor, { ...tallyOf(sheet), health: Math.max(0, health.max - to) });
}

/** A group's turn goes on without one who has left it. */
function endTurn(combat: Combat.Implementation, slot: string): Promise<void> {
  const slots = fightOf(combat)?.slots ?? [];
  const [own] = slots.filter(({ id }) => id === slot).map(leaderOf);
  const encounter = savedOf(combat)?.encounter;
  const began = encounter?.turns.findLast((turn) => turn.slot === own)?.characters ?? [];
  const goesOn = slots.some((each) => each.id !== slot && began.some((id) => id === each.occupant));
  // Don't await: we are inside the queue, so it would deadlock.
  if (!goesOn) void send(combat.id, { type: "endTurn", step: encounter?.step });
  return Promise.resolve();
}

export const tactics: SecondRuleSet = {
  amend: (snapshot, combat, fight) => withTactics(snapshot, fight?.characters ?? [], readFacts(snapshot, combat)),
  amendForecast: async (combat) => (await import("./forecast")).amendmentFor(combat),
  moveTurn(combat, move) {
    if (!combat.started || !keepsOrder(combat)) return undefined;
    return send(combat.id, { type: move === "nextTurn" ? "endTurn" : move, step: savedOf(combat)?.encounter.step });
  },
  applyStep(step, combat) {
    if (step.kind === "hp") return changeHealth(step);
    return step.kind === "endTurn" && combat && keepsOrder(combat) ? endTurn(combat, step.slot) : undefined;
  },
  latestAction,
  applyPending,
  sync: syncEncounter,
};
