import * as v from "valibot";
import { once } from "../compat/once";
import { EventLog } from "../rules/tact/event-log";
import { PendingWrite, Entry } from "../rules/tact/entries";
import { RowDetails } from "../rules/tact/fight";
import { Count, Finite, Id } from "../rules/tact/limits";
import { Blows, Pending, SavedFight } from "./fight";
import { dataOf, FORMAT, readOrThrow, read, versioned } from "./reading";

/** Loaded on demand, since it reads actors' sheets and start-up does not need it. */
const retention = once(() => import("../aftermath/retention"));

/** A row to put back in the tracker when TACT is turned off (R29). */
const Place = v.object({ character: Id, initiative: v.nullable(Finite), hidden: v.boolean(), ...RowDetails.entries });

const Aftermath = v.object({
  /** The id of the fight that it settles. */
  id: Id,
  combat: Id,
  scene: v.string(),
  endedAt: Finite,
  rounds: Count,
  entries: v.array(Entry),
  annals: EventLog,
  /** Names for the event log, since dead characters' tokens are often deleted. */
  names: v.array(v.object({ character: Id, name: v.string() })),
  blows: Blows,
  /** The fight's last requests, so that a hit that also waits on an actor is not applied twice. */
  handled: v.optional(v.array(Id)),
  /** R35: the experience that the foes were worth, in a system that counts it. */
  worth: v.optional(Finite),
  /** The id of the JournalEntry that holds its chronicle. */
  chronicle: v.nullable(Id),
  /** A GM has closed its window, so it no longer opens by itself and the table may read its fates. */
  reviewed: v.boolean(),
  /** Its event log and settled entries were dropped to save space, so its summary card is no longer updated. */
  trimmed: v.optional(v.boolean()),
  chores: v.array(PendingWrite),
  /** R41: an answer about Luck that has yet to be carried out, with the id of its request. */
  answer: v.nullish(v.object({ id: Id, ...Pending.entries })),
  /** The id of the last request, so that a resend to a new referee does not roll a fate twice. */
  lastRequest: v.nullable(Id),
  /** Null once the ending itself has been carried out. */
  pending: v.nullable(v.object({ ...Pending.entries, characters: v.array(Id), places: v.array(Place) })),
});

/** A fight whose Combat is about to be deleted. */
const Unsettled = v.object({ combat: Id, fight: SavedFight, charged: v.array(Id) });

const Endings = versioned({ unsettled: v.array(Unsettled), aftermaths: v.array(Aftermath) });

export type Place = v.InferOutput<typeof Place>;
export type Aftermath = v.InferOutput<typeof Aftermath>;
export type Unsettled = v.InferOutput<typeof Unsettled>;
type Endings = v.InferOutput<typeof Endings>;

const NONE: Endings = { format: FORMAT, unsettled: [], aftermaths: [] };

export const readEndings = () => read(Endings, game.settings.get("tact", "endings"));

/** What must outlive the Combat. */
export const endings = () => dataOf(readEndings()) ?? NONE;

export const findAftermath = (id: string) => endings().aftermaths.find((aftermath) => aftermath.id === id);

/** R41: a question about Luck stays open after its fight. */
export const hasOpenLuckQuestion = () =>
  endings().aftermaths.some(({ entries }) => entries.some(({ failedRoll }) => failedRoll));

export const isUnfinished = ({ pending, chores, answer }: Aftermath) => Boolean(pending ?? answer) || chores.length > 0;

let lastDeleted: Unsettled | undefined;

/** A decision may be saved between the stored copy and the deletion, so each client keeps the fight as it was deleted. */
export const noteDeleted = (unsettled: Unsettled) => void (lastDeleted = unsettled);

export const latestCopyOf = (stored: Unsettled) => (lastDeleted?.fight.id === stored.fight.id ? lastDeleted : stored);

export async function saveUnsettled(unsettled: Unsettled): Promise<void> {
  const stored = readOrThrow(readEndings()) ?? NONE;
  const others = stored.unsettled.filter(({ combat }) => combat !== unsettled.combat);
  await game.settings.set("tact", "endings", { ...stored, unsettled: [...others, unsettled] });
}

/** One write both records an Aftermath and takes its fight off the unsettled list, so it settles exactly once. */
export async function saveAftermath(...changed: Aftermath[]): Promise<void> {
  const { pruned } = await retention();
  const stored = readOrThrow(readEndings()) ?? NONE;
  const all = [...new Map([...stored.aftermaths, ...changed].map((each) => [each.id, each])).values()];
  await game.settings.set("tact", "endings", {
    format: FORMAT,
    unsettled: stored.unsettled.filter(({ fight }) => !changed.some(({ id }) => id === fight.id)),
    // Trim old Aftermaths only when adding one, so that none vanishes while the GM has it open.
    aftermaths: all.length > stored.aftermaths.length ? pruned(all) : all,
  });
}
