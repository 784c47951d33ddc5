import type { RowDetails } from "./fight";
import type { FoeRole, Memory, Position } from "./steps";

/** A character's actor and token, as read for this decision. None of it is stored in the fight. */
export interface ActorState {
  /** Null if TACT cannot read this system's HP. */
  hp: number | null;
  maxHp: number | null;
  /** Current Stamina or Constitution. */
  score: number | null;
  level: number;
  /** Has the dead status. */
  dead: boolean;
  /** Has a condition that incapacitates (R11). */
  helpless: boolean;
  hidden: boolean;
  /** Players who may change this character's HP. */
  owners: readonly string[];
  orders: Orders | null;
  position: Position;
  /** The actor's UUID. Linked tokens of one actor share it. */
  actor?: string;
  /** Their sheet says 0 HP out of 0, so `hp` is null. */
  blank?: boolean;
  /** The rows of the tracker that point at their token. */
  rows?: readonly CombatantRef[];
  name?: string;
  /** The users who have this actor as their assigned character. */
  assignedTo?: readonly string[];
  /** Replace `memory` and `ownership`, never mutate them: copies of the snapshot share them. */
  memory?: Memory;
  ownership?: Readonly<Record<string, number>>;
  role?: FoeRole | undefined;
  /** R38: the actor that they act alongside, whenever both are in a fight. */
  partner?: string | undefined;
  /** R39. Foes with the same `kind` and Will save share one roll. `will` is null in a system with no morale check. */
  morale?: { kind: string; will: number | null; fearless: boolean };
  /** R41. Replace it, never mutate it. */
  luck?: Luck | undefined;
  luckOrder?: LuckOrder | undefined;
  /** With Tactics: the foes of this kind that act together, and so share one of the GM's slots. */
  group?: { kind: string; size: number };
  /** With Tactics: has spent an action this turn, so cannot pay the two that a Switch-Out costs. */
  hasActed?: boolean;
  /** With Tactics: `helpless` as the statuses alone have it, without a Defeat. */
  hasCondition?: boolean;
}

/** A player's standing orders: tap out at or under this many HP, or never. */
export type Orders = { kind: "tapOut"; hp: number } | { kind: "stand" };

/** A character's own Luck. */
export interface Luck {
  /** How many can be burned. */
  points: number;
  /** What each lowers a die by: a number, or a roll of a die with so many faces. */
  worth: number | { faces: number };
  /** They may pay for an ally. */
  shares: boolean;
}

export type LuckOrder = "burn" | "keep";

/** A row of the tracker. */
export interface CombatantRef extends RowDetails {
  id: string;
  initiative: number | null;
}

/** Someone in the tracker who is not yet in the fight. */
export interface Newcomer {
  id: string;
  seat: string;
  place: CombatantRef;
  concealed: boolean;
  door: boolean | null;
  /** R31: the rounds that they have left, if they are bleeding out. */
  bleeding?: number | undefined;
  /** R31: an earlier fight ended with them alive at 0 HP. */
  leftAtZero?: boolean;
  /** Their row is marked defeated. */
  defeated?: boolean;
}

/** A visible, undefeated row that is not a character: it has no token, or it is a whole party. */
export interface OtherRow {
  side: "players" | "foes";
  /** True for a creature. False for a party, or a row with no actor. */
  fights: boolean;
}

export interface Options {
  door: "everyone" | "levelled" | "nobody";
  autoRoll: boolean;
  tradePlaces: boolean;
  /** R37: foes step in nearest first, rather than as listed. */
  nearestFirst?: boolean;
  /** R39: morale checks are offered. */
  morale?: boolean;
  /** R41: a failed Door roll asks about Luck. */
  luck?: boolean;
}

/** Everything outside the fight that the rules read. */
export interface WorldSnapshot {
  /** By token UUID. A character whose token or actor is deleted has no entry. */
  actorStates: Map<string, ActorState>;
  newcomers: Newcomer[];
  /** The tracker's rows, in turn order. */
  places: CombatantRef[];
  round: number;
  turn: string | null;
  /** With Tactics: turns are taken in any order, so the order of the rows says nothing about who has acted. */
  freeOrder?: boolean;
  online: readonly string[];
  options: Options;
  otherRows?: OtherRow[];
  /** R41: each player's Fleeting Luck, by user id. Replace it, never mutate it. */
  fleetingLuck?: Readonly<Record<string, number>> | undefined;
  /** R10: the nearest free space beside a corpse that fits the newcomer, given the positions in `actorStates`. */
  freeSpaceBeside?: (
    corpse: string,
    newcomer: string,
    actorStates: ReadonlyMap<string, ActorState>,
  ) => Position | undefined;
}
