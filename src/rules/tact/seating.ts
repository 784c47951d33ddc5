import { type Character, GM_SEAT, UNASSIGNED } from "./fight";
import { findCharacter, type Game, type Move, refuse } from "./game";
import { vacate } from "./slots";
import { hasDoor, rosterOf } from "./standing";
import type { Newcomer } from "./table";

/** Who has a claim on a character. GMs and default ownership are left out of both lists. */
export interface Claims {
  given: string | null;
  assignedTo: readonly string[];
  owners: readonly string[];
  /** A player character, or friendly to them. */
  ally: boolean;
}

/** R1. */
export function seatFor({ given, assignedTo, owners, ally }: Claims): string {
  if (given !== null) return given;
  const [first, second] = assignedTo.length > 0 ? assignedTo : owners;
  if (first !== undefined) return second === undefined ? first : UNASSIGNED;
  return ally ? UNASSIGNED : GM_SEAT;
}

export interface Ranking {
  /** Their place in the order remembered from earlier fights. */
  remembered: number | null;
  assigned: boolean;
  name: string;
}

const byName = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** R2. */
export function rosterOrder(a: Ranking, b: Ranking): number {
  const rank = ({ remembered }: Ranking) => remembered ?? Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || Number(b.assigned) - Number(a.assigned) || byName.compare(a.name, b.name);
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

/** R7: they join the end of the new roster, as a latecomer does. */
export function moveToSeat(game: Game, ids: readonly string[], seat: string): Move {
  const { fight } = game;
  const characters = [...new Set(ids)].map((id) => findCharacter(fight, id));
  const movers = characters.flatMap((character) => (character && character.seat !== seat ? character : []));
  return {
    objections: [characters.includes(undefined) && "notInFight"],
    make() {
      for (const mover of movers) {
        // A charm must not be what kills someone who stands at 0 HP.
        if (seat === GM_SEAT && mover.seat !== UNASSIGNED && hasDoor(game, mover)) mover.door = true;
        vacate(game, mover, { tradePlaces: false });
        mover.seat = seat;
      }
      fight.characters = [...fight.characters.filter((each) => !movers.includes(each)), ...movers];
    },
  };
}

/** R2. Anyone whom `order` leaves out keeps their order, behind the rest. */
export function reorder({ fight }: Game, seat: string, order: readonly string[]): Move {
  const roster = rosterOf(fight, seat);
  const named = [...new Set(order)].flatMap((id) => roster.find((each) => each.id === id) ?? []);
  if (named.length !== order.length) return refuse("rosterChanged");
  return {
    objections: [],
    make() {
      const queue = [...new Set([...named, ...roster])];
      fight.characters = fight.characters.map((each) => (each.seat === seat ? (queue.shift() ?? each) : each));
    },
  };
}
