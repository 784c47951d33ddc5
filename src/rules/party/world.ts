import type { Claims } from "../tact/claims";
import type { Change, Entry } from "../tact/entries";
import type { FightEvent } from "../tact/events";
import { NO_MEMORY } from "../tact/remembering";
import type { Luck, LuckOrder, Options } from "../tact/snapshot";
import type { Death, MemberRecord, Party } from "./party";
import type { Amount, Write } from "./writes";

/** An actor as the party's rules read it. None of it is stored. */
export interface Sheet {
  name: string;
  img: string;
  occupation: string;
  claims: Claims;
  ownership: Readonly<Record<string, number>>;
  /** Null where TACT cannot read them. */
  hp: number | null;
  maxHp: number | null;
  score: number | null;
  level: number;
  /** Null for someone who earns none. `next` is what their next level takes. */
  experience: { path: string; value: number; next: number | null } | null;
  /** How they died, as far as the world shows. Null for the living. */
  death: Death | null;
  /** R41. */
  luck?: Luck | undefined;
  luckOrder?: LuckOrder | undefined;
  /** R38: a mount or familiar, which follows its partner. */
  isCompanion?: boolean;
  bleeding: boolean;
  fighting: boolean;
  /** What the system charges for stopping their bleeding (R24), and what a roll at the Door costs (T15). */
  rescueCost: Change[];
  doorCost: Change[];
  /** The change that each kind of fate suggests (R33). */
  suggestions: Partial<Record<string, Change[]>>;
  /** The ids of the items that can be passed on, and the coins. */
  items: string[];
  coins: Amount[];
}

export interface PastFight {
  id: string;
  entries: readonly Entry[];
  /** Only its unsettled entries are left. */
  trimmed?: boolean | undefined;
}

/** Everything outside the party that its rules read. */
export interface World {
  /** By actor UUID. A deleted actor has none, and nor has a Party actor. */
  sheets: ReadonlyMap<string, Sheet>;
  /** By user id. */
  players: ReadonlyMap<string, { name: string; online: boolean }>;
  /** Oldest first. */
  aftermaths: readonly PastFight[];
  /** Null where the system's HP is not known. */
  hpPath: string | null;
  options: Pick<Options, "door" | "autoRoll" | "luck"> & { doorBetweenFights: boolean };
  /** R41: each player's Fleeting Luck, by user id. */
  fleetingLuck?: Readonly<Record<string, number>> | undefined;
  /** For a death that this decision causes. */
  here: { place: string; at: number };
  /** An id that no document has. */
  newId: string;
}

export interface PartyView {
  party: Party;
  world: World;
}

/** The working copy for one decision. Rules mutate it, and callers never see it. */
export interface Working extends PartyView {
  /** `party.actors`, by actor. */
  records: Map<string, MemberRecord>;
  writes: Write[];
  /** For the cards of Death's Door. Each names an actor as its `character`. */
  events: FightEvent[];
  dice: number[];
  /** The faces of the first die that the decision lacks. */
  missingDie?: number;
}

export function workOn({ party: stored, world }: PartyView, dice: readonly number[] = []): Working {
  const party = structuredClone(stored);
  const records = new Map(party.actors.map((record) => [record.actor, record]));
  return { party, world, records, writes: [], events: [], dice: [...dice] };
}

/** The next die. If there is none, the decision is thrown away and made again with one more. */
export function drawDie(work: Working, faces: number): number {
  const die = work.dice.shift();
  if (die === undefined) work.missingDie ??= faces;
  return die ?? faces;
}

export const blankRecord = (actor: string): MemberRecord => ({ ...NO_MEMORY, actor });

/** The actor's record, which is added if there is none. */
export function recordFor({ party, records }: Working, actor: string): MemberRecord {
  const record = records.get(actor) ?? blankRecord(actor);
  if (!records.has(actor)) party.actors.push(record);
  records.set(actor, record);
  return record;
}
