import { same } from "../../rules/tactics";
import { postCards } from "../../chat/tactics/post";
import { announceOverflow } from "../../tactics/overflow";
import { keepsOrder } from "../../tactics/state";
import { mustReadSaved, NOTHING_PENDING, readSaved, save, type Saved } from "../../storage/tactics/encounter";
import { checkpointsFor } from "./checkpoints";
import { followWorld } from "./follow";
import { handBackTurn, shareInitiative, showOrder } from "./order";
import { applySteps } from "./steps";
import { latestOfTact, sendToTact } from "./tact";

/** Carries out what the latest decision left pending. All of it is safe to repeat. */
export async function applyPending(combat: Combat.Stored): Promise<void> {
  const { pending, history } = mustReadSaved(combat);
  if (same(pending, NOTHING_PENDING)) return;
  await applySteps(pending.steps);
  await postCards(pending.cards);
  const caused = await sendToTact(combat, pending.forTact);
  const action = history.at(-1);
  const linked =
    caused > 0 && action && history.with(-1, { ...action, tact: { caused, latest: latestOfTact(combat) } });
  // Health can return to where it was, and would then look like a step not yet taken.
  await save(combat, { pending: NOTHING_PENDING, ...(linked && { history: linked }) });
}

/** Brings an encounter up to date with whatever has happened, with or without a referee to see it. */
export async function syncCombat(combat: Combat.Stored, { checkpoint = true } = {}): Promise<void> {
  await applyPending(combat);
  await handBackTurn(combat, mustReadSaved(combat).encounter);
  const { encounter, events } = followWorld(combat, mustReadSaved(combat).encounter);
  const checkpoints = checkpoint && checkpointsFor(combat, encounter);
  await saveIfChanged(combat, { encounter, news: events, ...(checkpoints && { checkpoints }) });
  announceOverflow(combat, encounter);
  await (keepsOrder(combat) ? showOrder(combat) : shareInitiative(combat));
}

export async function saveIfChanged(combat: Combat.Implementation, changes: Partial<Saved> & Pick<Saved, "encounter">) {
  const isNew = readSaved(combat).state === "absent";
  if (isNew || !same(changes.encounter, mustReadSaved(combat).encounter)) await save(combat, changes);
}
