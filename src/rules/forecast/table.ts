import type { Options, Orders } from "../tact/snapshot";
import type { Dice } from "./dice";
import type { Formula } from "./formula";

/** What an attack needs to know of its target. */
export interface Target {
  readonly id: string;
  readonly ac: number;
  readonly hp: number;
}

/** Makes one attack and gives its damage, or 0 for a miss. */
export type Strike = (dice: Dice, target: Target, round: number) => number;

export interface Fighter extends Target {
  /** Their attacks in one turn. Called once a fight, so that a strike can count what it has spent. */
  arm: () => readonly Strike[];
  initiative: Formula;
  /** The Door's score. Without one, there is no Door. */
  score: number | null;
  level: number;
  /** The GM's override of R18. */
  door: boolean | null;
  orders: Orders | null;
  boss?: boolean;
  /** R37: the wave that they are held in, or 0. */
  wave?: number;
  /** R38: the id of the one on their roster whose slot and turn they share. */
  alongside?: string | undefined;
  /** R3: their extra rows in the tracker. */
  extraTurns?: readonly { initiative: Formula; acted: boolean }[];
  /** With Tactics: the foes of this kind that share a slot. */
  group?: { kind: string; size: number } | undefined;
  /** With Tactics: a Defeated PC with no spare keeps their slot, so the GM keeps one too (R11). */
  staysActive?: boolean;
  now?: Progress;
}

/** Where someone stands in a fight that has begun. */
export interface Progress {
  /** The slot that they hold, if they are Active. */
  slot?: string | undefined;
  /** Their slot has had this round's turn. */
  acted?: boolean;
  /** They already owe T15's point. */
  rolled?: boolean;
  owedRolls?: number;
  /** Hits that land unless they tap out (R20). */
  heldHits?: number;
  /** Their Tap-Out is waiting. */
  leaving?: boolean;
}

/** Everything that a forecast plays. */
export interface Table {
  seats: readonly (readonly Fighter[])[];
  foes: readonly Fighter[];
  tact: boolean;
  /** What a player with no standing order does at 0 HP. */
  policy: "tap" | "stand";
  door: Options["door"];
  extraFoeSlots: number;
  /** R40: the side that has no turns in round 1. */
  surprised?: "players" | "foes" | undefined;
  /** The round under way, or 0 before Begin. */
  round: number;
  /** In mid-fight: the GM's slots, oldest first. An empty one keeps its initiative, in case it opens again (R5). */
  foeSlots?: readonly { id: string; initiative: number; acted: boolean }[];
  /** With Tactics: Phased or Popcorn rounds, as how many of each side go in a row. */
  alternate?: { players: number; foes: number } | undefined;
  /** R24: tending someone who tapped out at 0 HP costs them a point too. */
  tendingCosts?: boolean;
}
