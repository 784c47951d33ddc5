import type { Encounter, Participant } from "../data/encounter";
import type { Sheet } from "../data/sheet";
import type { EnemyType } from "../data/words";
import { clamp, MAX_ESCALATION, scale } from "../roll";
import { rangeBetween } from "../zones";

const MAX_TIER_GAP = 3;

/** `owners` are user ids, read from Foundry for each command. */
export interface Character {
  id: string;
  owners: string[];
  sheet: Sheet | null;
  /** Hidden from the players. A power hits them only if they are named as a target. */
  hidden?: boolean;
  /** Has TACT's Death's Door, and so is not Defeated at 0 Health. */
  hasDoor?: boolean;
}

export interface State {
  characters: Character[];
  encounter: Encounter;
}

/** A character with its `place`, its entry in the encounter. Changing `sheet` or `place` changes the state. */
export interface Fighter extends Character {
  place: Participant;
  enemyType: EnemyType | null;
}

function toFighter({ characters }: State, place: Participant): Fighter {
  const character = characters.find(({ id }) => id === place.id) ?? { id: place.id, owners: [], sheet: null };
  const enemyType = place.side === "enemies" ? (character.sheet?.enemyType ?? place.enemyType) : null;
  return { ...character, place, enemyType };
}

export const fighters = (state: State) => state.encounter.participants.map((place) => toFighter(state, place));

export function findFighter(state: State, id: string | null) {
  const place = state.encounter.participants.find((participant) => participant.id === id);
  return place && toFighter(state, place);
}

/** Read from the round, so stepping back and forward cannot raise it twice. */
export const escalationOf = ({ escalates, round }: Encounter) => (escalates ? clamp(round - 1, 0, MAX_ESCALATION) : 0);

export const escalationFor = (state: State, { place }: Fighter) =>
  place.side === "pcs" ? escalationOf(state.encounter) : 0;

/** Tiers by which an enemy is above the party. Ours: the party's Tier is its highest, and up to three Tiers add up. */
export function tierGap({ characters, encounter }: State, { sheet, place }: Fighter) {
  if (!sheet || place.side === "pcs") return 0;
  // Every read of an enemy's Health comes here, so it makes one pass over each list.
  const pcs = new Set(encounter.participants.filter(({ side }) => side === "pcs").map(({ id }) => id));
  const tiers = characters.filter(({ id }) => pcs.has(id)).flatMap((pc) => pc.sheet?.tier ?? []);
  return tiers.length > 0 ? clamp(sheet.tier - Math.max(...tiers), -MAX_TIER_GAP, MAX_TIER_GAP) : 0;
}

/** Health and Endurance alone, for those who need no more of `standingOf`. */
export function vitalsFor(state: State, id: string) {
  const fighter = findFighter(state, id);
  return fighter ? vitalsOf(state, fighter) : null;
}

/** Health as it stands in this encounter, Tier included. Null without a sheet. */
export function vitalsOf(state: State, fighter: Fighter) {
  if (!fighter.sheet) return null;
  const read = (pool: Sheet["health"]) => {
    const max = scale(pool.max, 2 ** tierGap(state, fighter));
    return { value: Math.max(0, max - pool.lost), max };
  };
  const health = read(fighter.sheet.health);
  const endurance = fighter.sheet.endurance && read(fighter.sheet.endurance);
  const staggered = endurance ? health.value < health.max : health.value <= health.max / 2;
  return { health, endurance, staggered, defeated: health.value === 0 && !fighter.hasDoor };
}

export const isDefeated = (state: State, fighter: Fighter) =>
  fighter.place.out || vitalsOf(state, fighter)?.defeated === true;

/** Neither benched nor Defeated. */
export const isFighting = (state: State, fighter: Fighter) =>
  fighter.place.slot !== null && !isDefeated(state, fighter);

/** Null if either is in no zone. The range is then not checked. */
export const rangeTo = ({ encounter }: State, from: Fighter, to: Fighter) =>
  rangeBetween(encounter.zones, from.place.zone, to.place.zone);

export const relationOf = (from: Fighter, to: Fighter) =>
  from.id === to.id ? "self" : from.place.side === to.place.side ? "ally" : "enemy";
