import { isOccupied, type Slot } from "./combatant";
import type { Dice } from "./dice";
import type { Formula } from "./formula";
import type { Table } from "./table";

/** Foundry breaks a tie by the rows' ids, which are random. */
export const TIE_DIE = 1_000_000;

export const rollInitiative = (formula: Formula, dice: Dice) => formula(dice) + dice(TIE_DIE) / TIE_DIE ** 2;

export const byInitiative = (a: Slot, b: Slot) => b.initiative - a.initiative;

/** Tactics' Phased and Popcorn rounds: the players go first, and the sides take turns until both are done. */
export function alternated(slots: readonly Slot[], inARow: NonNullable<Table["alternate"]>, round: number): Slot[] {
  const waiting = slots.filter((slot) => slot.firstRound <= round && isOccupied(slot));
  const [players, foes] = [waiting.filter(({ isFoe }) => !isFoe), waiting.filter(({ isFoe }) => isFoe)];
  const order: Slot[] = [];
  while (order.length < waiting.length)
    order.push(...players.splice(0, inARow.players), ...foes.splice(0, inARow.foes));
  return order;
}
