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
  /** How many of the character's threats came before the request. */
  behind: Count,
  /** The GM asked for it with no spare in sight. */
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
  /** The GM's word on whether they have Death's Door. Null leaves it to R18. */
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
  /** A standing order that a later choice has set aside. */
  ignoredOrder: v.optional(Id),
  /** They were on the bench when an area was declared this turn, so its damage passes them by (R16). */
  outsideArea: v.optional(v.boolean()),
  /** They tapped out by surrendering. */
  surrendered: v.optional(v.boolean()),
  /** They were dead before they joined, so this fight says nothing of it (R31). */
  deadOnArrival: v.optional(v.boolean()),
  /** The rounds of bleeding out that they had left when they joined (R31). */
  bleeding: v.optional(Count),
  /** The UUID of their token's actor, for when the token is gone. */
  actor: v.optional(Id),
  /** The actors who rolled at the Door. A token can be given another actor in mid-fight. */
  rolledAs: v.optional(listOf(Id)),
  /** Other linked tokens of theirs that were added to the encounter. */
  copies: v.optional(listOf(Id)),
  /** The seat that has lent them (R7). */
  home: v.optional(Id),
  row: v.optional(RowDetails),
  /** Further turns in a round that the GM has given them (R3). */
  extraRows: v.optional(listOf(v.object({ id: Id, initiative: v.nullable(Finite), ...RowDetails.entries }))),
});

/** Someone who has left the fight, kept for if they return and for what they owe at its end. */
const Departed = v.object({
  character: Character,
  /** Their token was deleted. Otherwise the GM removed them. */
  lostToken: v.boolean(),
  /** The slot that they held, and their place among the characters. */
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
  /** The occupant stepped in unasked and may still be exchanged for free (R8). */
  freePick: v.boolean(),
  /** For the second and later members of a group: the slot of the first. They all count as that one. */
  leader: v.optional(Id),
});

const Changed = v.object({ characters: listOf(Character), slots: listOf(Slot), extraFoeSlots: ExtraFoeSlots });

/** What one action changed, kept so that it can be undone (R30). */
const Action = v.object({
  type: Id,
  character: v.nullable(Id),
  turnsSeen: Count,
  /** The turn's action was already used. */
  acted: v.boolean(),
  /** Where those who left a roster had stood among the characters. */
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
  extraFoeSlots: ExtraFoeSlots,
  /** Where the turn order stood when last seen. */
  round: Count,
  turn: v.nullable(Id),
  turnsSeen: Count,
  acted: v.boolean(),
  /** The rules ended this turn, so whoever now holds its slot has not had it. */
  cutShort: v.boolean(),
  beaten: v.nullable(v.picklist(["players", "foes"])),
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
