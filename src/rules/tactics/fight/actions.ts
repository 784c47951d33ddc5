import type { CommandOf } from "../data/command";
import type { Action } from "../data/words";
import { controlled, type Draft, stop } from "./draft";
import { currentActivation, isActing } from "./order";
import { type Fighter, isDefeated } from "./state";

export const ACTIONS_PER_TURN = 2;

/** Finds the character, and checks that the sender controls them and that they can act. */
export function actor(draft: Draft, id: string) {
  const fighter = controlled(draft, id);
  if (fighter.place.slot === null) stop(draft, "benched");
  if (isDefeated(draft, fighter)) stop(draft, "defeated");
  return fighter;
}

function spendActions(draft: Draft, fighter: Fighter, cost: number) {
  const { place } = fighter;
  if (draft.encounter.round === 0 || cost === 0) return;
  // An action that the GM allows out of turn costs nothing.
  if (!isActing(draft, fighter)) {
    stop(draft, "notYourTurn");
    return;
  }

  // Ours: a Prime may save its first action for its second activation, or spend both on one that costs two.
  const hasMoreToCome = currentActivation(draft.encounter)?.unfinished.some((slot) => slot === place.slot);
  if (place.actions >= ACTIONS_PER_TURN) stop(draft, "noActionsLeft");
  else if (place.actions + cost > ACTIONS_PER_TURN) stop(draft, "needsBothActions");
  else if (hasMoreToCome && place.actions > 0) stop(draft, "oneActionPerActivation");
  place.actions += cost;
}

/** Ours: a free action is spent first, works out of turn, and can pay for half of a two-action move. */
export function takeAction(draft: Draft, fighter: Fighter, action: Action, { cost = 1, attack = false } = {}) {
  const { place, sheet } = fighter;
  const free = place.freeActions.indexOf(action);
  if (free >= 0) place.freeActions.splice(free, 1);
  spendActions(draft, fighter, free >= 0 ? cost - 1 : cost);
  if (attack && free < 0 && place.side === "enemies" && isActing(draft, fighter)) {
    if (place.attacks >= (sheet?.attacks ?? 1)) stop(draft, "oneAttackOnly");
    place.attacks++;
  }
  draft.events.push({ type: "acted", character: fighter.id, action });
}

/** Ours: TACT's Switch-Out costs both actions. */
export function switchOut(draft: Draft, { character }: CommandOf<"switchOut">) {
  spendActions(draft, actor(draft, character), ACTIONS_PER_TURN);
}
