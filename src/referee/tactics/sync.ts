import { postCards } from "../../chat/tactics/post";
import { isOurs } from "../../compat/documents";
import { all } from "../../compat/promises";
import { same } from "../../rules/tactics";
import { whenLeader } from "../../socket/leader";
import { mustReadSaved, NOTHING_PENDING, save, savedOf } from "../../storage/tactics/encounter";
import { announceOverflow } from "../../tactics/overflow";
import { keepsOrder } from "../../tactics/state";
import { playAsReferee } from "../run-command";
import { followWorld, type Jump } from "./follow";
import { emitTurnChange, handBackTurn, isMirrored, shareInitiative, showOrder } from "./order";
import { applySteps } from "./steps";
import { afterTactUndo, checkpointsFor } from "./undo";

/** Applies what the latest decision left pending. All of it is safe to repeat. */
export async function applyPending(combat: Combat.Stored): Promise<void> {
  const pending = savedOf(combat)?.pending;
  if (!pending || same(pending, NOTHING_PENDING)) return;
  await all([applySteps(pending.steps), postCards(pending.cards)]);
  // Clear the steps: Health can return to its old value, and a step would then be applied twice.
  await save(combat, { pending: NOTHING_PENDING });
  for (const { id, command } of pending.forTact) await playAsReferee(combat, command, id);
}

/** Moves of the turn that someone else has written to a Phased or Popcorn encounter, for the next sync to follow. */
const jumps = new WeakMap<Combat.Implementation, Jump[]>();

/** Brings an encounter up to date with the tracker, TACT's benches and the map. */
export async function syncEncounter(combat: Combat.Stored): Promise<void> {
  await applyPending(combat);
  await handBackTurn(combat, mustReadSaved(combat).encounter);
  const saved = savedOf(combat);
  const from = afterTactUndo(combat, mustReadSaved(combat));
  const { encounter, events } = followWorld(combat, from.encounter, jumps.get(combat)?.splice(0) ?? []);
  const checkpoints = checkpointsFor(combat, from, encounter);
  if (!same([encounter, checkpoints], [saved?.encounter, saved?.checkpoints])) {
    await save(combat, { encounter, checkpoints, news: events });
  }
  announceOverflow(combat, encounter);
  await (keepsOrder(combat) ? showOrder(combat) : shareInitiative(combat));
}

export function watchTurnOrder(): void {
  Hooks.on("updateCombat", (combat, changed, options) => {
    if (!("round" in changed || "turn" in changed)) return;
    if (isMirrored(options)) emitTurnChange(combat);
    else if (keepsOrder(combat)) {
      const row = "turn" in changed ? (combat.combatant ?? undefined) : undefined;
      const jump = { round: combat.round, row, resumed: isOurs(options) };
      whenLeader(() => jumps.set(combat, [...(jumps.get(combat) ?? []), jump]));
    }
  });
  // Nobody has the first turn until they take it.
  Hooks.on("combatStart", (combat, data) => {
    if (keepsOrder(combat)) Object.assign(data, { turn: null });
  });
}
