import { diceFor, readRoll } from "../roll";
import type { TacticsEvent } from "./events";
import { type Refusal, refuse } from "./refusals";
import { type Fighter, findFighter, type State } from "./state";

export interface By {
  userId: string;
  isGM: boolean;
}

/** The working copy of the state while one command is played. */
export interface Draft extends State {
  by: By;
  events: TacticsEvent[];
  warnings: Refusal[];
  /** Null while only checking. */
  dice: number[] | null;
  diceNeeded: number;
}

/** Refuses the command for a player, and only warns a GM. */
export function stop(draft: Draft, reason: Refusal) {
  if (!draft.by.isGM) refuse(reason);
  if (!draft.warnings.includes(reason)) draft.warnings.push(reason);
}

export const nextId = ({ encounter }: Draft) => ++encounter.lastId;

export const named = (state: State, id: string) => findFighter(state, id) ?? refuse("notInFight");

export const sheetOf = ({ sheet }: Fighter) => sheet ?? refuse("noSheet");

export const controls = ({ by }: Draft, { owners }: Fighter) => by.isGM || owners.includes(by.userId);

/** Finds a character. For a player, a hidden one counts as missing. */
export function findVisible(draft: Draft, id: string) {
  const fighter = named(draft, id);
  return fighter.hidden && !controls(draft, fighter) ? refuse("notInFight") : fighter;
}

export function controlled(draft: Draft, id: string) {
  const fighter = findVisible(draft, id);
  return controls(draft, fighter) ? fighter : refuse("notYours");
}

/** A command rolls at most once. `check` uses threes, since no refusal depends on the dice. */
export function rollDice(draft: Draft, advantage = 0, escalation = 0) {
  draft.diceNeeded = diceFor(advantage);
  const dice = draft.dice ?? Array.from({ length: draft.diceNeeded }, () => 3);
  if (dice.length !== draft.diceNeeded) refuse("wrongDice");
  return readRoll(dice, advantage, escalation);
}
