import * as v from "valibot";
import { flagOptions, numberAt } from "../compat/documents";
import { EventLog } from "../rules/tact/event-log";
import { FightEvent } from "../rules/tact/events";
import { Fight } from "../rules/tact/fight";
import { findCharacter } from "../rules/tact/game";
import { Count, ExtraFoeSlots, Id } from "../rules/tact/limits";
import { characterFrom } from "../rules/tact/seating";
import { Step } from "../rules/tact/steps";
import { dataOf, FORMAT, readOrThrow, read, type Reading, versioned } from "./reading";
import { same } from "../rules/same";

/** What a decision still has to do and say. It is saved with the decision, so another GM can finish it. */
export const Pending = v.object({
  steps: v.array(Step),
  events: v.array(FightEvent),
  /** The Rolls behind its `rolled` events, as JSON. */
  rolls: v.array(v.string()),
});

/** Release 0.1.0 kept these for everyone who had rolled or tapped out. They are read into the fight itself. */
const Account = v.object({
  character: Id,
  actor: Id,
  seat: Id,
  rolled: v.boolean(),
  tapped: v.boolean(),
  door: v.nullable(v.boolean()),
});

function withAccounts(fight: Fight, accounts: readonly v.InferOutput<typeof Account>[]): Fight {
  if (accounts.length === 0) return fight;
  const departed = [...(fight.departed ?? [])];
  for (const { character: id, actor, seat, rolled, tapped, door } of accounts) {
    const present = findCharacter(fight, id);
    const place = { id, initiative: null };
    const character = present ?? { ...characterFrom({ id, seat, place, concealed: false, door }), rolled, tapped };
    Object.assign(character, { actor }, rolled && { rolledAs: [actor] });
    if (!present) departed.push({ character, lostToken: false, slot: null, index: 0 });
  }
  return { ...fight, departed };
}

export const SavedFight = v.pipe(
  versioned({
    id: Id,
    revision: Count,
    state: Fight,
    pending: Pending,
    /** The latest requests that changed it, so that a repeat is known after a change of referee. */
    handled: v.array(Id),
    /** What the chronicle will tell. */
    annals: EventLog,
    accounts: v.array(Account),
  }),
  // Flags merge, so the list has to be emptied rather than left out.
  v.transform((saved) => ({ ...saved, state: withAccounts(saved.state, saved.accounts), accounts: [] })),
);

const Encounter = versioned({
  /** Null follows the world's setting. */
  enabled: v.nullable(v.boolean()),
  extraFoeSlots: ExtraFoeSlots,
  /** The actors who lost their point when TACT was turned off in this encounter (R29). */
  charged: v.array(Id),
});

export type Pending = v.InferOutput<typeof Pending>;
export type SavedFight = v.InferOutput<typeof SavedFight>;
type Encounter = v.InferOutput<typeof Encounter>;

const readings = new WeakMap<object, { revision: number | null; reading: Reading<SavedFight> }>();

/** Checked once per change, since every token's refresh asks. */
export function readFight(combat: Combat.Implementation): Reading<SavedFight> {
  const revision = numberAt(combat, "flags.tact.fight.revision");
  const known = readings.get(combat);
  if (known?.revision === revision) return known.reading;
  const reading = read(SavedFight, combat.getFlag("tact", "fight"));
  readings.set(combat, { revision, reading });
  return reading;
}

export const forgetReading = (combat: Combat.Implementation) => void readings.delete(combat);

export const fightOf = (combat: Combat.Implementation) => dataOf(readFight(combat))?.state;

async function write(combat: Combat.Implementation, flags: { fight?: SavedFight | null; encounter?: Encounter }) {
  const written = await combat.update({ flags: { tact: flags } }, flagOptions());
  forgetReading(combat);
  if (!written) throw new Error("Another package declined the change to the encounter");
}

export const saveFight = (combat: Combat.Implementation, fight: SavedFight) => write(combat, { fight });

const readEncounter = (combat: Combat.Implementation) => read(Encounter, combat.getFlag("tact", "encounter"));

const NEW_ENCOUNTER: Encounter = { format: FORMAT, enabled: null, extraFoeSlots: 0, charged: [] };

export const encounterOf = (combat: Combat.Implementation) => dataOf(readEncounter(combat)) ?? NEW_ENCOUNTER;

export async function saveEncounter(
  combat: Combat.Implementation,
  changes: Partial<Encounter>,
  { dropFight = false } = {},
): Promise<void> {
  const stored = readOrThrow(readEncounter(combat)) ?? NEW_ENCOUNTER;
  const encounter = { ...stored, ...changes };
  if (dropFight) await write(combat, { encounter, fight: null });
  else if (!same(encounter, stored)) await write(combat, { encounter });
}

/** An encounter that began without TACT stays so until the GM turns it on. */
export function isEnabled(combat: Combat.Implementation): boolean {
  if (readFight(combat).state !== "absent") return true;
  return !combat.started && (encounterOf(combat).enabled ?? game.settings.get("tact", "onByDefault"));
}
