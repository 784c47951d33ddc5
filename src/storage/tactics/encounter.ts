import * as v from "valibot";
import { dataOf, FORMAT, readOrThrow, versioned } from "../reading";
import { Command } from "../../rules/tact/commands";
import { Count, Finite, Id } from "../../rules/tact/limits";
import { ChangeSchema, EncounterSchema, newEncounter, TallySchema, ZonesSchema } from "../../rules/tactics";
import { Header, saveFlags } from "../fight";
import { flagReader } from "../flags";
import { worldGame } from "./library";

const Point = v.object({ x: Finite, y: Finite });

/** A one-off change to the world, made only while `from` still holds. */
const Step = v.variant("kind", [
  /** `actor` is the one that the decision was about, since its token may be given another. */
  v.object({ kind: v.literal("tally"), character: Id, actor: v.optional(Id), from: TallySchema, to: TallySchema }),
  v.object({ kind: v.literal("position"), character: Id, from: Point, to: Point }),
]);

/** A chat card, ready to post. One whose key is already in the log takes that card's place. */
const Card = v.object({
  key: v.string(),
  alias: v.string(),
  content: v.string(),
  gmOnly: v.boolean(),
  rolls: v.array(v.string()),
});

/** Release 0.1.0 played a Tactics action's consequences in TACT afterwards, and called `sync` "look". */
const OldConsequence = v.object({
  id: Id,
  command: v.union([
    Command,
    v.pipe(
      v.object({ type: v.literal("look") }),
      v.transform((): Command => ({ type: "sync" })),
    ),
  ]),
});

const Action = v.object({
  sequence: v.optional(Count),
  type: Id,
  character: v.nullable(Id),
  change: ChangeSchema,
  steps: v.array(Step),
  /** Release 0.1.0 saved this in place of `sequence`. */
  tact: v.optional(v.object({ caused: Count, latest: v.string() })),
});

/** The encounter just before one of TACT's actions changed who is seated, for TACT's Undo to return to. */
const Checkpoint = v.object({ sequence: Count, encounter: EncounterSchema });

const Saved = versioned({
  ...Header.entries,
  encounter: EncounterSchema,
  /** What the latest decision still has to do. It is saved with the decision, so another GM can finish it. */
  pending: v.object({
    steps: v.array(Step),
    cards: v.array(Card),
    forTact: v.optional(v.array(OldConsequence), () => []),
  }),
  /** The latest decision's events, for every client's hooks. */
  news: v.array(v.looseObject({ type: v.string() })),
  history: v.array(Action),
  /** The GM's named zones, kept while Regions take their place or zones are switched off. */
  listedZones: v.optional(ZonesSchema),
  checkpoints: v.optional(v.array(Checkpoint), () => []),
});

export type Point = v.InferOutput<typeof Point>;
export type Step = v.InferOutput<typeof Step>;
export type Card = v.InferOutput<typeof Card>;
export type Action = v.InferOutput<typeof Action>;
export type Saved = v.InferOutput<typeof Saved>;

export const readSaved = flagReader("tactics", Saved);

export const savedOf = (combat: Combat.Implementation) => dataOf(readSaved(combat));

export const NOTHING_PENDING: Saved["pending"] = { steps: [], cards: [], forTact: [] };

/** An encounter that is already running keeps to its initiative until the GM chooses otherwise. */
export function unsaved(combat: Combat.Implementation): Saved {
  const encounter = newEncounter({ rounds: combat.started ? undefined : worldGame()?.rounds });
  const empty = { pending: NOTHING_PENDING, news: [], handled: [], history: [], checkpoints: [] };
  return { format: FORMAT, revision: 0, encounter, ...empty };
}

/** Throws if the flag is unreadable, so that it is never overwritten. */
export const mustReadSaved = (combat: Combat.Implementation) => readOrThrow(readSaved(combat)) ?? unsaved(combat);

/** Saves a change that no command made: a sync, or the clearing of `pending`. */
export function save(combat: Combat.Implementation, changes: Partial<Saved>): Promise<void> {
  const saved = mustReadSaved(combat);
  const tactics: Saved = { ...saved, news: [], ...changes, revision: saved.revision + 1 };
  return saveFlags(combat, { tactics });
}
