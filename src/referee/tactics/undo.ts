import { cardsForUndo } from "../../chat/tactics/compose";
import { undoConsequences } from "../../rules/combined/consequences";
import { isLatest, lastSequenceOf } from "../../rules/combined/history";
import { currentActivation, type Encounter, rewindTo, same, takeBack } from "../../rules/tactics";
import { fightOf, readFight } from "../../storage/fight";
import { dataOf } from "../../storage/reading";
import { type Action, mustReadSaved, type Saved, savedOf } from "../../storage/tactics/encounter";
import { nameOf } from "../../tactics/characters";
import { localize } from "../../tactics/i18n";
import { stateWith } from "../../tactics/state";
import type { Draft } from "../draft";
import { decideInTact } from "./decide";
import { slotOfRow } from "./follow";
import { afterSteps, holds, reversed } from "./steps";

/** Tactics' latest action, unless TACT has made one since. */
export function latestAction(combat: Combat.Implementation) {
  const action = savedOf(combat)?.history.at(-1);
  if (!action || !isLatest(action, fightOf(combat))) return undefined;
  const name = localize(`Undo.${action.type}`, { name: nameOf(action.character) });
  return { name, undo: (draft: Draft, key: string) => undo(draft, action, name, key) };
}

async function undo(draft: Draft, action: Action, name: string, key: string): Promise<void> {
  const { combat } = draft;
  const saved = mustReadSaved(combat);
  const encounter = takeBack(saved.encounter, action.change);
  const steps = action.steps.map(reversed);
  const leftAlone = steps.filter((step) => !holds(step)).map(({ character }) => character);
  const state = afterSteps(stateWith(combat, encounter), steps);
  const text = localize("Card.undone", { action: name });
  const pending = { steps, cards: await cardsForUndo({ combat, key, state, action, text, leftAlone }), forTact: [] };
  draft.tactics = { ...saved, encounter, pending, news: [{ type: "undone" }], history: saved.history.slice(0, -1) };
  await decideInTact(draft, { state, steps: steps.filter(holds) }, (view, dice) =>
    undoConsequences(view, action, dice),
  );
}

// A TACT action that changes the seating can end a Tactics turn, and with it statuses and Reactions. The encounter is
// kept as a checkpoint, so that undoing that action gives them back.

/** TACT's Undo gives a turn back only until the next one is over, so older checkpoints are of no use. */
const STEPS_KEPT = 3;
const MOST_KEPT = 3;

const hasJustUndone = (combat: Combat.Implementation) =>
  dataOf(readFight(combat))?.pending.events.some(({ type }) => type === "undone") === true;

const seating = ({ participants }: Encounter) => participants.map(({ id, slot }) => [id, slot]);

type Checkpointed = Pick<Saved, "encounter" | "checkpoints">;

/** The checkpoints to save along with `next`. One is added if TACT's latest action is what changed the seating. */
export function checkpointsFor(
  combat: Combat.Implementation,
  { encounter, checkpoints }: Checkpointed,
  next: Encounter,
) {
  const sequence = lastSequenceOf(fightOf(combat));
  const kept = checkpoints.filter((each) => each.encounter.step >= next.step - STEPS_KEPT);
  const isNew = sequence > (kept.at(-1)?.sequence ?? 0) && !latestAction(combat) && !hasJustUndone(combat);
  if (!isNew || same(seating(encounter), seating(next))) return kept;
  return [...kept, { sequence, encounter }].slice(-MOST_KEPT);
}

/** Returns to the last checkpoint, if TACT has just undone its action and that turn is still on or was given back. */
export function afterTactUndo(combat: Combat.Implementation, { encounter, checkpoints }: Checkpointed): Checkpointed {
  const last = checkpoints.at(-1);
  if (!last || last.sequence <= lastSequenceOf(fightOf(combat)) || !hasJustUndone(combat))
    return { encounter, checkpoints };
  const earlier = last.encounter;
  const turn = slotOfRow(earlier, combat.combatant);
  const wasGivenBack =
    combat.round === earlier.round && turn !== null && currentActivation(earlier)?.slots.includes(turn);
  const returns = encounter.step === earlier.step || wasGivenBack;
  return { encounter: returns ? rewindTo(encounter, earlier) : encounter, checkpoints: checkpoints.slice(0, -1) };
}
