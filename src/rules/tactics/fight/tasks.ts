import type { CommandOf } from "../data/command";
import type { Refill } from "../data/sheet";
import type { Action } from "../data/words";
import { readAmount, readRoll } from "../roll";
import { actor, takeAction } from "./actions";
import { taskAdvantage } from "./advantage";
import { type Draft, findVisible, rollDice, sheetOf, stop } from "./draft";
import { isOutForGood, restore, roomFor } from "./health";
import { refuse } from "./refusals";
import { escalationFor, type Fighter, rangeTo, relationOf, vitalsOf } from "./state";
import { hasStatus } from "./statuses";
import { canPay, pay } from "./uses";

/** Ours: in a game where Escalation hinders tasks, it is taken off their Total instead of added. */
function taskEscalation(draft: Draft, fighter: Fighter) {
  const escalation = escalationFor(draft, fighter);
  if (!fighter.sheet?.escalationHindersTasks || escalation === 0) return escalation;
  return hasStatus(draft, fighter, "noEscalationPenalty") ? 0 : -escalation;
}

/** Ours: a task is any roll that is not a power's. */
export function rollTask(draft: Draft, fighter: Fighter, action: Action, situation = 0, needed: number | null = null) {
  const { net } = taskAdvantage(draft, fighter, action === "hustle", situation);
  const roll = rollDice(draft, net, taskEscalation(draft, fighter));
  draft.events.push({ type: "rolled", character: fighter.id, for: action, roll, needed });
  return roll;
}

export function interact(draft: Draft, { character, roll, advantage }: CommandOf<"interact">) {
  const fighter = actor(draft, character);
  takeAction(draft, fighter, "interact");
  if (roll) rollTask(draft, fighter, "interact", advantage);
}

export const refillAction = ({ restores }: Refill): Action =>
  restores === "health" || restores === "endurance" ? "recover" : "recharge";

export function refill(draft: Draft, command: CommandOf<"refill">) {
  const fighter = actor(draft, command.character);
  const chosen = sheetOf(fighter).refills.find(({ id }) => id === command.refill) ?? refuse("unknownRefill");
  const { restores, amount, half } = chosen;
  const price = { cost: { resource: chosen.spends, amount: 1 } };
  takeAction(draft, fighter, refillAction(chosen));
  if (!canPay(fighter, price)) stop(draft, "cannotPay");
  if (roomFor(draft, fighter, restores) === 0) stop(draft, "nothingToRestore");
  pay(fighter, price);
  const roll =
    typeof amount === "number" ? readRoll([]) : rollTask(draft, fighter, refillAction(chosen), command.advantage);
  restore(draft, fighter, restores, readAmount(roll, amount, half), command.powers);
}

/** Ours: reviving is an Interact in Melee, and gives Mid Die Health. */
export function revive(draft: Draft, command: CommandOf<"revive">) {
  const fighter = actor(draft, command.character);
  const target = findVisible(draft, command.target);
  if (!(vitalsOf(draft, target) ?? refuse("noSheet")).defeated) refuse("notDefeated");
  if (relationOf(fighter, target) !== "ally") stop(draft, "wrongTarget");
  if (target.place.slot === null) stop(draft, "targetBenched");
  if (isOutForGood(draft, target)) stop(draft, "outOfTheFight");
  if ((rangeTo(draft, fighter, target) ?? "melee") !== "melee") stop(draft, "outOfRange");
  takeAction(draft, fighter, "interact");
  restore(draft, target, "health", rollTask(draft, fighter, "interact", command.advantage).mid);
}
