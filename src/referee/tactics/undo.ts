import * as v from "valibot";
import { handleFightRequest } from "../fight";
import { DONE, refusal, type Reply, type Request } from "../../socket/messages";
import { type By, takeBack } from "../../rules/tactics";
import { isOn } from "../../tactics/switch";
import { localize } from "../../tactics/i18n";
import { cardsForUndo } from "../../chat/tactics/compose";
import { nameOf } from "../../tactics/characters";
import { stateWith } from "../../tactics/state";
import { type Action, mustReadSaved, remembered, save, savedOf } from "../../storage/tactics/encounter";
import { returnToCheckpoint } from "./checkpoints";
import { syncCombat, applyPending } from "./settle";
import { afterSteps, holds, reversed } from "./steps";
import { lastAction, latestOfTact, playInTact } from "./tact";

export const nameAction = ({ type, character }: Action) => localize(`Undo.${type}`, { name: nameOf(character) });

async function undo(combat: Combat.Stored, action: Action, key: string): Promise<Reply> {
  await syncCombat(combat);
  const saved = mustReadSaved(combat);
  const encounter = takeBack(saved.encounter, action.change);
  const steps = action.steps.map(reversed);
  const leftAlone = steps.filter((step) => !holds(step)).map(({ character }) => character);
  const state = afterSteps(stateWith(combat, encounter), steps);
  const text = localize("Card.undone", { action: nameAction(action) });
  const cards = await cardsForUndo({ combat, key, state, action, text, leftAlone });
  const [history, handled] = [saved.history.slice(0, -1), remembered(saved, key)];
  await save(combat, {
    encounter,
    pending: { steps, cards, forTact: [] },
    news: [{ type: "undone" }],
    history,
    actionsTaken: Math.max(0, saved.actionsTaken - 1),
    handled,
  });
  await applyPending(combat);
  for (let left = action.tact.caused; left > 0; left -= 1) await playInTact(combat, { type: "undo" });
  await syncCombat(combat, { checkpoint: false });
  return DONE;
}

async function undoInTact(combat: Combat.Stored, request: Request, by: By): Promise<Reply> {
  const tactAction = latestOfTact(combat);
  const reply = await handleFightRequest(request, by);
  if (isOn() && savedOf(combat) && latestOfTact(combat) !== tactAction) {
    await returnToCheckpoint(combat, tactAction);
    await syncCombat(combat, { checkpoint: false });
  }
  return reply;
}

const Undo = v.strictObject({ type: v.literal("undo") });

/** Stands in front of TACT's own topic, so that one Undo serves both rule sets. */
export async function handleFightOrUndo(request: Request, by: By): Promise<Reply> {
  const combat = v.is(Undo, request.command) ? game.combats.get(request.combat) : undefined;
  if (combat && savedOf(combat)?.handled.includes(request.id)) return DONE;
  if (!combat) return handleFightRequest(request, by);
  const action = lastAction(combat);
  if (!action) return undoInTact(combat, request, by);
  return by.isGM ? undo(combat, action, request.id) : refusal("gmOnly");
}
