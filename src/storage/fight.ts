import * as v from "valibot";
import { flagOptions } from "../compat/documents";
import { EventLog } from "../rules/tact/event-log";
import { FightEvent } from "../rules/tact/events";
import { Fight, Side } from "../rules/tact/fight";
import { findCharacter } from "../rules/tact/game";
import { Count, ExtraFoeSlots, Id } from "../rules/tact/limits";
import { characterFrom } from "../rules/tact/claims";
import { Step } from "../rules/tact/steps";
import { dataOf, FORMAT, readOrThrow, versioned } from "./reading";
import { flagReader, forgetFlags } from "./flags";
import { same } from "../rules/same";

/** A decision's writes and events. They are saved with it, so that another GM can finish it. */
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

/** What both rule sets save with each decision. */
export const Header = v.object({
  revision: Count,
  /** The latest requests that changed it, so that a repeat is known after a change of referee. */
  handled: v.array(Id),
  /** The highest number that an action of either rule set had been given. */
  sequence: v.optional(Count),
});

/** Who last struck each of the players' characters, for the graveyard. */
export const Blows = v.optional(v.array(v.object({ character: Id, by: v.string(), aimed: v.boolean() })));

export const SavedFight = v.pipe(
  versioned({
    id: Id,
    ...Header.entries,
    state: Fight,
    pending: Pending,
    /** The event log, for the chronicle. */
    annals: EventLog,
    accounts: v.array(Account),
    blows: Blows,
    /** The tokens that each player's actor had when it joined. Any other was made during the fight. */
    knownTokens: v.optional(v.array(v.object({ actor: Id, tokens: v.array(Id) }))),
  }),
  // Flags merge, so the list has to be emptied rather than left out.
  v.transform((saved) => ({ ...saved, state: withAccounts(saved.state, saved.accounts), accounts: [] })),
);

const Encounter = versioned({
  /** Null follows the world's setting. */
  enabled: v.nullable(v.boolean()),
  extraFoeSlots: ExtraFoeSlots,
  /** R40: chosen before Begin. */
  surprised: v.nullish(Side),
  /** The actors who lost their point when TACT was turned off in this encounter (R29). */
  charged: v.array(Id),
});

export type Header = v.InferOutput<typeof Header>;
export type Pending = v.InferOutput<typeof Pending>;
export type SavedFight = v.InferOutput<typeof SavedFight>;
type Encounter = v.InferOutput<typeof Encounter>;

export const readFight = flagReader("fight", SavedFight);

export const fightOf = (combat: Combat.Implementation) => dataOf(readFight(combat))?.state;

/** The headers of TACT's flag and Tactics', which are read even while Tactics is not loaded. */
export const headersOf = ({ flags }: Combat.Implementation) =>
  [flags.tact?.fight, flags.tact?.tactics].filter((flag) => v.is(Header, flag));

interface Flags {
  fight?: SavedFight | null;
  encounter?: Encounter;
  tactics?: Header;
}

/** The one write of an encounter's flags. */
export async function saveFlags(combat: Combat.Implementation, flags: Flags): Promise<void> {
  const written = await combat.update({ flags: { tact: flags } }, flagOptions());
  forgetFlags(combat);
  if (!written) throw new Error("Another package declined the change to the encounter");
}

const readEncounter = flagReader("encounter", Encounter);

const NEW_ENCOUNTER: Encounter = { format: FORMAT, enabled: null, extraFoeSlots: 0, charged: [] };

export const encounterOf = (combat: Combat.Implementation) => dataOf(readEncounter(combat)) ?? NEW_ENCOUNTER;

export async function saveEncounter(
  combat: Combat.Implementation,
  changes: Partial<Encounter>,
  { dropFight = false } = {},
): Promise<void> {
  const stored = readOrThrow(readEncounter(combat)) ?? NEW_ENCOUNTER;
  const encounter = { ...stored, ...changes };
  if (dropFight) await saveFlags(combat, { encounter, fight: null });
  else if (!same(encounter, stored)) await saveFlags(combat, { encounter });
}

/** An encounter that began without TACT stays so until the GM turns it on. */
export function isEnabled(combat: Combat.Implementation): boolean {
  if (readFight(combat).state !== "absent") return true;
  return !combat.started && (encounterOf(combat).enabled ?? game.settings.get("tact", "onByDefault"));
}
