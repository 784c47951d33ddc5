import * as v from "valibot";
import { Count, Damage, ExtraFoeSlots, Finite, Id, LIMITS, listOf, Note } from "./limits";
import { Step } from "./steps";

/** A seat is a player's user id, or one of these two. */
export const GM_SEAT = "gm";
export const UNASSIGNED = "unassigned";

export type Standing = "active" | "passive" | "tapped" | "incapacitated" | "dead";

/** A Tap-Out or Switch-Out that waits for what was already aimed at the character (R13). */
const Waiting = v.object({
  move: v.picklist(["tapOut", "switchOut"]),
  replacement: v.nullable(Id),
  /** How many threats from before the request are still unresolved. */
  behind: Count,
  /** It goes ahead even with no spare: a foe fleeing, or the GM overriding T8. */
  needsNoSpare: v.boolean(),
  /** The GM named a replacement who had already tapped out. */
  recalls: v.optional(v.boolean(), false),
});

/** What the GM has set on a row of the tracker. */
export const RowDetails = v.object({
  group: v.optional(Id),
  name: v.optional(v.string()),
  img: v.optional(v.string()),
});

/** R41: a failed Door roll that Luck could still turn. `short` is how much the die has yet to be lowered. */
export const FailedRoll = v.object({ die: Count, score: Finite, short: Count });

export const Side = v.picklist(["players", "foes"]);

export const MoraleTrigger = v.picklist(["firstFell", "halfFell", "loneWounded"]);

/** R39. `open` is the check that is on offer, and `failed` lists those who failed it, once it has been rolled. */
const Morale = v.object({
  seen: v.array(MoraleTrigger),
  open: v.nullable(MoraleTrigger),
  failed: v.nullable(listOf(Id)),
});

const Character = v.object({
  /** The UUID of their token. It changes if the token is replaced by another. */
  id: Id,
  seat: Id,
  tapped: v.boolean(),
  down: v.nullable(v.picklist(["incapacitated", "dead"])),
  /** Incapacitated by the GM's button rather than by a condition (R11). */
  knockedOut: v.boolean(),
  /** Hidden in the tracker, though the token is not (R6). */
  concealed: v.boolean(),
  /** The GM's override of whether they have Death's Door. Null means that R18 decides. */
  door: v.nullable(v.boolean()),
  atDoor: v.nullable(v.picklist(["deciding", "standing"])),
  threats: Count,
  waiting: v.nullable(Waiting),
  /** Damage that waits for the answer to "Tap out, or stand?" (R20). */
  held: listOf(Damage, LIMITS.pendingHits),
  owedRolls: v.pipe(Count, v.maxValue(LIMITS.pendingHits)),
  rolled: v.boolean(),
  surrendering: v.boolean(),
  notes: listOf(Note, LIMITS.notes),
  /** Their own initiative, for when TACT is turned off (R29). */
  initiative: v.nullable(Finite),
  /** The key of a standing order that is suspended, because it would reverse a later choice. */
  ignoredOrder: v.optional(Id),
  /** R16: they were benched when an area attack was declared this turn, so its damage is dropped. */
  outsideArea: v.optional(v.boolean()),
  /** R9: the last round in which they cast a spell outside their turn, such as a counterspell. It spends that turn. */
  castOutOfTurn: v.optional(Count),
  /** They tapped out by surrendering. */
  surrendered: v.optional(v.boolean()),
  /** R31: they were dead before they joined, so no card or Aftermath mentions their death. */
  deadOnArrival: v.optional(v.boolean()),
  /** The rounds of bleeding out that they had left when they joined (R31). */
  bleeding: v.optional(Count),
  /** The UUID of their token's actor, for when the token is gone. */
  actor: v.optional(Id),
  /** The actors who rolled at the Door. A token can be given another actor in mid-fight. */
  rolledAs: v.optional(listOf(Id)),
  /** Other linked tokens of theirs that were added to the encounter. */
  copies: v.optional(listOf(Id)),
  /** R7: their own seat, while they are on loan to another. */
  home: v.optional(Id),
  /** R38: their partner, whose slot and turn they share. */
  alongside: v.optional(Id),
  /** R41: until it is answered, this roll still counts among `owedRolls`. */
  failedRoll: v.optional(FailedRoll),
  /** R41: they have paid Luck for an ally, so no other halfling may in this fight. */
  luckyCharm: v.optional(v.boolean()),
  row: v.optional(RowDetails),
  /** The row that they joined with, if they stepped straight into another slot. It is deleted. */
  joinRow: v.optional(Id),
  /** R3: the extra rows, each an extra turn, that the GM has added for them. */
  extraRows: v.optional(listOf(v.object({ id: Id, initiative: v.nullable(Finite), ...RowDetails.entries }))),
});

/** Someone who has left the fight. Kept in case they return, and so that they still pay for any Door roll. */
const Departed = v.object({
  character: Character,
  /** Their token was deleted. Otherwise the GM removed them. */
  lostToken: v.boolean(),
  /** The slot that they held, and their index in `characters`. */
  slot: v.nullable(Id),
  index: Count,
});

const Slot = v.object({
  id: Id,
  seat: Id,
  occupant: v.nullable(Id),
  initiative: v.nullable(Finite),
  firstRound: Count,
  lastRound: Count,
  /** R8: the occupant stepped in automatically, and can still be swapped for free. */
  freePick: v.boolean(),
  /** With Tactics, a group of foes counts as one slot. Each member but the first names the first one's slot here. */
  leader: v.optional(Id),
});

/** The fields that belong to the fight as a whole. Clear one with null, since a missing key would keep its old value. */
const wholeFight = {
  extraFoeSlots: ExtraFoeSlots,
  /** R40: the side that has no turns in round 1. */
  surprised: v.nullish(Side),
  morale: v.nullish(Morale),
};

const Changed = v.object({ characters: listOf(Character), slots: listOf(Slot), ...wholeFight });

/** What one action changed, kept so that it can be undone (R30). */
const Action = v.object({
  /** Its place among the actions of both rule sets. Release 0.1.0 saved none. */
  sequence: v.optional(Count),
  type: Id,
  character: v.nullable(Id),
  turnsSeen: Count,
  /** Whether the turn's action had been used before this one. */
  acted: v.boolean(),
  /** The earlier index in `characters` of each character who was moved or removed. */
  stood: listOf(v.object({ id: Id, index: Count })),
  before: Changed,
  after: Changed,
  steps: v.array(Step),
});

const FightShape = v.object({
  /** A seat's roster is its characters in this order. */
  characters: listOf(Character),
  departed: v.optional(listOf(Departed)),
  slots: listOf(Slot),
  ...wholeFight,
  /** The tracker's round and turn when the fight last read them. */
  round: Count,
  turn: v.nullable(Id),
  turnsSeen: Count,
  acted: v.boolean(),
  /** The rules ended this turn early, so it does not count as a turn for the slot's new occupant. */
  cutShort: v.boolean(),
  beaten: v.nullable(Side),
  /** R18's setting as it was at Begin. A change applies from the next fight. */
  door: v.optional(v.picklist(["everyone", "levelled", "nobody"])),
  history: listOf(Action, LIMITS.undoDepth),
});

const allDiffer = (ids: readonly string[]) => new Set(ids).size === ids.length;

export const Fight = v.pipe(
  FightShape,
  v.check(({ characters }) => allDiffer(characters.map(({ id }) => id)), "A character is listed twice"),
  v.check(({ slots }) => allDiffer(slots.map(({ id }) => id)), "A slot is listed twice"),
  v.check(({ slots }) => allDiffer(slots.flatMap(({ occupant }) => occupant ?? [])), "A character holds two slots"),
  v.check(({ characters, slots }) => {
    const seats = new Map(characters.map(({ id, seat }) => [id, seat]));
    return slots.every(({ occupant, seat }) => occupant === null || seats.get(occupant) === seat);
  }, "A slot holds someone who is not on its roster"),
);

export type Fight = v.InferOutput<typeof Fight>;
export type Character = v.InferOutput<typeof Character>;
export type Departed = v.InferOutput<typeof Departed>;
export type RowDetails = v.InferOutput<typeof RowDetails>;
export type Slot = v.InferOutput<typeof Slot>;
export type Waiting = v.InferOutput<typeof Waiting>;
export type Action = v.InferOutput<typeof Action>;
export type FailedRoll = v.InferOutput<typeof FailedRoll>;
export type Side = v.InferOutput<typeof Side>;
export type MoraleTrigger = v.InferOutput<typeof MoraleTrigger>;
