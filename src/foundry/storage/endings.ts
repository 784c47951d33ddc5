import * as v from "valibot";
import { Count, Finite, Id } from "../../rules/tact/limits";
import { Pending, SavedFight } from "./fight";
import { dataOf, FORMAT, mustRead, read, versioned } from "./reading";

const KEPT_AFTERMATHS = 5;

const Entry = v.object({
  character: Id,
  actor: Id,
  name: v.string(),
  img: v.string(),
  seat: Id,
  standing: v.picklist(["active", "passive", "tapped", "incapacitated", "dead"]),
  hp: v.nullable(Finite),
  notes: v.array(v.string()),
  /** Names of the conditions that woke up. */
  resumed: v.array(v.string()),
  /** What T15 took. */
  loss: v.array(v.object({ path: Id, from: Finite, to: Finite })),
  bleeds: v.nullable(Count),
});

/** A row to put back in the tracker when TACT is turned off (R29). */
const Place = v.object({ character: Id, initiative: v.nullable(Finite), hidden: v.boolean() });

const Aftermath = v.object({
  /** The id of the fight that it settles. */
  id: Id,
  combat: Id,
  rounds: Count,
  entries: v.array(Entry),
  /** Null once everything has been carried out. */
  pending: v.nullable(v.object({ ...Pending.entries, characters: v.array(Id), places: v.array(Place) })),
});

/** A fight whose Combat is about to be deleted. */
const Unsettled = v.object({ combat: Id, fight: SavedFight, charged: v.array(Id) });

const Endings = versioned({ unsettled: v.array(Unsettled), aftermaths: v.array(Aftermath) });

export type Entry = v.InferOutput<typeof Entry>;
export type Place = v.InferOutput<typeof Place>;
export type Aftermath = v.InferOutput<typeof Aftermath>;
export type Unsettled = v.InferOutput<typeof Unsettled>;
type Endings = v.InferOutput<typeof Endings>;

const NONE: Endings = { format: FORMAT, unsettled: [], aftermaths: [] };

const readEndings = () => read(Endings, game.settings.get("tact", "endings"));

/** What must outlive the Combat. */
export const endings = () => dataOf(readEndings()) ?? NONE;

export async function saveUnsettled(unsettled: Unsettled): Promise<void> {
  const stored = mustRead(readEndings()) ?? NONE;
  const others = stored.unsettled.filter(({ combat }) => combat !== unsettled.combat);
  await game.settings.set("tact", "endings", { ...stored, unsettled: [...others, unsettled] });
}

/** One write both records the Aftermath and takes its fight off the unsettled list, so it settles exactly once. */
export async function saveAftermath(aftermath: Aftermath): Promise<void> {
  const stored = mustRead(readEndings()) ?? NONE;
  const all = [...new Map([...stored.aftermaths, aftermath].map((each) => [each.id, each])).values()];
  await game.settings.set("tact", "endings", {
    format: FORMAT,
    unsettled: stored.unsettled.filter(({ combat }) => combat !== aftermath.combat),
    aftermaths: all.filter(({ pending }, index) => pending !== null || index >= all.length - KEPT_AFTERMATHS),
  });
}
