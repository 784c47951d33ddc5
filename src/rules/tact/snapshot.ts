import type { RowDetails } from "./fight";
import type { Memory, Position } from "./steps";

/** What the world shows of a character. The fight keeps no copy of any of it. */
export interface ActorState {
  /** Null where the game system's HP is unknown to us. */
  hp: number | null;
  maxHp: number | null;
  /** Current Stamina or Constitution. */
  score: number | null;
  level: number;
  /** Bears the dead status. */
  dead: boolean;
  /** Bears one of R11's conditions. */
  helpless: boolean;
  hidden: boolean;
  /** Players who may change this character's HP. */
  owners: readonly string[];
  orders: Orders | null;
  position: Position;
  /** Linked tokens of one actor share this. */
  actor?: string;
  /** Their sheet says 0 HP out of 0, so `hp` is null. */
  blank?: boolean;
  /** The rows of the tracker that point at their token. */
  rows?: readonly CombatantRef[];
  name?: string;
  /** The users who have this actor as their assigned character. */
  assignedTo?: readonly string[];
  /** Replaced when it changes, never edited. So is `ownership`, which is the actor's levels by user id. */
  memory?: Memory;
  ownership?: Readonly<Record<string, number>>;
  /** With Tactics: the foes of this kind that act together, and so share one of the GM's slots. */
  group?: { kind: string; size: number };
  /** With Tactics: has spent one of this turn's actions, so that a Switch-Out can no longer have both. */
  hasActed?: boolean;
}

/** A player's standing orders: tap out at or under this many HP, or never. */
export type Orders = { kind: "tapOut"; hp: number } | { kind: "stand" };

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

/** A visible, undefeated row that is no character: it has no token, or stands for a whole party. */
export interface OtherRow {
  side: "players" | "foes";
  /** It is a creature, rather than a party or a mere reminder. */
  fights: boolean;
}

export interface Options {
  door: "everyone" | "levelled" | "nobody";
  autoRoll: boolean;
  tradePlaces: boolean;
}

/** Everything outside the fight that the rules read. */
export interface WorldSnapshot {
  /** Someone whose token or actor is gone has no body. */
  actorStates: Map<string, ActorState>;
  newcomers: Newcomer[];
  /** In turn order. */
  places: CombatantRef[];
  round: number;
  turn: string | null;
  /** With Tactics: turns are taken in any order, so the tracker's says nothing of who is next or has been. */
  freeOrder?: boolean;
  online: readonly string[];
  options: Options;
  otherRows?: OtherRow[];
  /** R10: the nearest space beside a corpse that the newcomer fits, with everyone where `bodies` has them. */
  freeSpaceBeside?: (
    corpse: string,
    newcomer: string,
    actorStates: ReadonlyMap<string, ActorState>,
  ) => Position | undefined;
}
