import * as v from "valibot";
import { FATES } from "../tact/fates";
import { FailedRoll } from "../tact/fight";
import { Count, Finite, Id } from "../tact/limits";
import { Memory } from "../tact/steps";

export const AVAILABILITIES = ["ready", "reserve", "away"] as const;

/** R33: a fate or a note that an Aftermath left on someone. */
const Mark = v.object({
  aftermath: Id,
  /** Its index among the entry's conditions, for a note. Null for a fate. */
  note: v.nullable(Count),
  kind: v.nullable(v.picklist(FATES)),
  words: v.string(),
  /** A cleared mark is kept while its Aftermath is, or it would be copied again. */
  cleared: v.boolean(),
  /** The GM has accepted its change to the sheet. */
  accepted: v.boolean(),
});

/** All that is kept about one actor. Releases before the party wrote only `actor` and the fields of `Memory`. */
const MemberRecord = v.object({
  actor: Id,
  ...Memory.entries,
  /** Set once the board has listed them, so that a deleted actor or user leaves a gap with a name. */
  known: v.optional(v.object({ name: v.string(), seat: v.nullable(Id) })),
  availability: v.optional(v.picklist(AVAILABILITIES)),
  /** R34: they sit with `to` while the player of `from` is absent. `level` is the ownership to give `to` back. */
  cover: v.optional(v.object({ from: Id, to: Id, level: v.optional(v.nullable(v.number())) })),
  marks: v.optional(v.array(Mark)),
  note: v.optional(v.string()),
  /** R36. `closed` means that they have been tended or healed, and are about to pay for having `rolled`. */
  wound: v.optional(
    v.object({ owedRolls: Count, rolled: v.boolean(), closed: v.boolean(), failedRoll: v.optional(FailedRoll) }),
  ),
  /** The Aftermath that lists them as dead, if they have been revived since. */
  outlived: v.optional(Id),
});

const Death = v.object({
  how: v.picklist(["fight", "bled", "door", "other"]),
  /** What killed them: a foe's name, or the GM's own words. */
  by: v.string(),
  place: v.string(),
  /** 0 if they were found dead when the party was first used. */
  at: Finite,
  aftermath: v.optional(Id),
});

/** It outlasts the actor, so it holds names rather than ids. */
const Grave = v.object({
  actor: Id,
  name: v.string(),
  img: v.string(),
  occupation: v.string(),
  player: v.string(),
  ...Death.entries,
  /** The name of whoever was given their belongings. */
  heir: v.optional(v.string()),
});

const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), () => []);

export const Party = v.object({
  actors: v.array(MemberRecord),
  /** R34: `lentTo` is null if the seat's characters sit out. `missed` is the encounter that was started without them. */
  absent: list(v.object({ seat: Id, lentTo: v.nullable(Id), missed: v.optional(Id) })),
  graves: list(Grave),
  /** R35: the experience that each of `actors` was given for a fight. */
  awards: list(v.object({ aftermath: Id, amount: Count, actors: v.array(Id) })),
  /** The id of the JournalEntry that holds the graveyard. */
  journal: v.optional(Id),
  /** A GM has used the board. Until then, nothing is written outside a fight and its Aftermath. */
  inUse: v.optional(v.boolean(), false),
});

export type Availability = (typeof AVAILABILITIES)[number];
export type Mark = v.InferOutput<typeof Mark>;
export type MemberRecord = v.InferOutput<typeof MemberRecord>;
export type Death = v.InferOutput<typeof Death>;
export type Grave = v.InferOutput<typeof Grave>;
export type Party = v.InferOutput<typeof Party>;

export const NO_PARTY: Party = { actors: [], absent: [], graves: [], awards: [], inUse: false };
