import { diceFor, readRoll } from "../roll";
import type { TacticsEvent } from "./events";
import { type Refusal, refuse } from "./refusals";
import { type Fighter, findFighter, type State } from "./state";

export interface By {
  userId: string;
  isGM: boolean;
}

/** One command being played out on a copy of the state. */
export interface Draft extends State {
  by: By;
  events: TacticsEvent[];
  warnings: Refusal[];
  /** Null while only checking. */
  dice: number[] | null;
  diceNeeded: number;
}

/** A rule that stops a player only warns the GM. */
export function stop(draft: Draft, reason: Refusal) {
  if (!draft.by.isGM) refuse(reason);
  if (!draft.warnings.includes(reason)) draft.warnings.push(reason);
}

export const nextId = ({ encounter }: Draft) => ++encounter.lastId;

export const named = (state: State, id: string) => findFighter(state, id) ?? refuse("notInFight");

export const sheetOf = ({ sheet }: Fighter) => sheet ?? refuse("noSheet");

export const controls = ({ by }: Draft, { owners }: Fighter) => by.isGM || owners.includes(by.userId);

/** To a player, a hidden character is not there at all. */
export function inSight(draft: Draft, id: string) {
  const fighter = named(draft, id);
  return fighter.hidden && !controls(draft, fighter) ? refuse("notInFight") : fighter;
}

export function controlled(draft: Draft, id: string) {
  const fighter = inSight(draft, id);
  return controls(draft, fighter) ? fighter : refuse("notYours");
}

/** A command rolls at most once. A check rolls threes: no refusal depends on what the dice show. */
export function rollDice(draft: Draft, advantage = 0, escalation = 0) {
  draft.diceNeeded = diceFor(advantage);
  const dice = draft.dice ?? Array.from({ length: draft.diceNeeded }, () => 3);
  if (dice.length !== draft.diceNeeded) refuse("wrongDice");
  return readRoll(dice, advantage, escalation);
}
