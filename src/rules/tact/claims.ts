import { type Character, GM_SEAT, UNASSIGNED } from "./fight";
import type { Newcomer } from "./snapshot";

/** The users with a claim on a character. GMs and default ownership are not counted. */
export interface Claims {
  given: string | null;
  assignedTo: readonly string[];
  owners: readonly string[];
  /** A player character, or friendly to them. */
  ally: boolean;
}

/** R1: the GM's choice, else the assigned user, else the only owner. Shared and unowned allies are unassigned. */
export function seatFor({ given, assignedTo, owners, ally }: Claims): string {
  if (given !== null) return given;
  const [first, second] = assignedTo.length > 0 ? assignedTo : owners;
  if (first !== undefined) return second === undefined ? first : UNASSIGNED;
  return ally ? UNASSIGNED : GM_SEAT;
}

export function characterFrom({ id, seat, place, concealed, door }: Newcomer): Character {
  return {
    id,
    seat,
    tapped: false,
    down: null,
    knockedOut: false,
    concealed,
    door,
    atDoor: null,
    threats: 0,
    waiting: null,
    held: [],
    owedRolls: 0,
    rolled: false,
    surrendering: false,
    notes: [],
    initiative: place.initiative,
  };
}
