import type { Command } from "../rules/tactics";
import { actorOf } from "./characters";

/** The Situation that this user has chosen on each character's sheet. It counts for one roll. */
const chosen = new Map<string, number>();
const listeners: (() => void)[] = [];

const keyOf = (character: string) => actorOf(character)?.uuid ?? character;

export const advantageFor = (character: string) => chosen.get(keyOf(character)) ?? 0;

export const chooseAdvantage = (character: string, advantage: number) => void chosen.set(keyOf(character), advantage);

/** The field to add to a command, if it rolls. */
export const withAdvantage = (character: string, rolls: boolean) =>
  rolls ? { advantage: advantageFor(character) } : {};

export const onAdvantageSpent = (listener: () => void) => void listeners.push(listener);

/** For a command that has been played. */
export function spendAdvantage(command: Command): void {
  if (!("advantage" in command) || !chosen.delete(keyOf(command.character))) return;
  for (const listener of listeners) listener();
}
