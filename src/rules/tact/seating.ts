import { setPartner } from "./alongside";
import { deal, placedBefore } from "./dealing";
import { type Character, GM_SEAT, UNASSIGNED } from "./fight";
import { findCharacter, type Game, type Move, refuse } from "./game";
import { endLoan, grantOwnership, homeRoster, keepChoice, keepOrder } from "./remembering";
import { vacate } from "./slots";
import { hasDoor, isPlayerSeat, rosterOf } from "./standing";

/** Options for a move between seats. A loan lasts for this fight only, and `grant` gives ownership with the seat. */
interface SeatOptions {
  loan?: boolean | undefined;
  grant?: boolean | undefined;
  /** They go just ahead of this character, rather than last. */
  before?: string | undefined;
}

/** R7: moves characters to the end of another seat's roster. */
export function moveToSeat(game: Game, ids: readonly string[], seat: string, options: SeatOptions = {}): Move {
  const { fight } = game;
  const { loan = false, grant, before } = options;
  const found = [...new Set(ids)].map((id) => findCharacter(fight, id));
  const characters = found.filter((character) => character !== undefined);
  return {
    objections: [found.includes(undefined) && "notInFight"],
    make() {
      const movers = characters.filter((character) => character.seat !== seat);
      const newToSeat = loan ? [] : characters.filter((each) => (each.home ?? each.seat) !== seat);
      const home = homeRoster(game, seat);
      for (const mover of movers) changeSeat(game, mover, seat);
      // R38: a companion that is moved away from its partner no longer acts alongside them.
      for (const mover of movers.filter(({ alongside }) => alongside !== undefined)) {
        if (findCharacter(fight, mover.alongside)?.seat !== seat) setPartner(game, mover, null).make();
      }
      fight.characters = [...fight.characters.filter((each) => !movers.includes(each)), ...movers];
      for (const character of characters) {
        if (!loan) keepChoice(game, character, { seat });
        if (!loan || character.home === seat) character.home = undefined;
        if (grant && isPlayerSeat(seat)) grantOwnership(game, character, { loan });
      }
      if (before !== undefined) {
        const order = placedBefore(idsOf(rosterOf(fight, seat)), ids, before);
        reorder(game, seat, order, true).make();
      }
      if (loan || (newToSeat.length === 0 && before === undefined)) return;
      const order = placedBefore(idsOf(home), before === undefined ? idsOf(newToSeat) : ids, before ?? null);
      keepOrder(
        game,
        order.flatMap((id) => findCharacter(fight, id) ?? []),
      );
    },
  };
}

const idsOf = (characters: readonly Character[]) => characters.map(({ id }) => id);

function changeSeat(game: Game, mover: Character, seat: string): void {
  // A charmed character keeps the Door, or joining the GM's seat would kill them at 0 HP.
  if (seat === GM_SEAT && mover.seat !== UNASSIGNED && hasDoor(game, mover)) mover.door = true;
  vacate(game, mover, { tradePlaces: false });
  endLoan(game, mover);
  mover.home ??= mover.seat;
  mover.seat = seat;
}

/** One action, so that one Undo takes back the whole deal. */
export function dealToSeats(game: Game, ids: readonly string[], seats: readonly string[], options: SeatOptions): Move {
  const moves = deal(game.fight, ids, seats).map(({ seat, characters }) => moveToSeat(game, characters, seat, options));
  return {
    objections: moves.flatMap(({ objections }) => objections),
    make: () => moves.forEach((move) => move.make()),
  };
}

/**
 * R2: reorders a roster. Anyone missing from `order` goes after the rest. The order is remembered unless `forNow` is
 * set, which is the default when only part of the roster is named in mid-fight.
 */
export function reorder(game: Game, seat: string, order: readonly string[], forNow?: boolean): Move {
  const { fight, snapshot } = game;
  const roster = rosterOf(fight, seat);
  const named = [...new Set(order)].flatMap((id) => roster.find((each) => each.id === id) ?? []);
  if (named.length !== order.length) return refuse("rosterChanged");
  return {
    objections: [],
    make() {
      const sorted = [...new Set([...named, ...roster])];
      fight.characters = withOrder(fight.characters, sorted);
      if (forNow ?? (snapshot.round > 0 && named.length < roster.length)) return;
      keepOrder(game, withOrder(homeRoster(game, seat), sorted));
    },
  };
}

/** A copy of `all` in which the members of `sorted` are put in that order. Everyone else stays in place. */
function withOrder(all: readonly Character[], sorted: readonly Character[]): Character[] {
  const [inAll, inSorted] = [new Set(all), new Set(sorted)];
  const queue = sorted.filter((each) => inAll.has(each));
  return all.map((each) => (inSorted.has(each) ? (queue.shift() ?? each) : each));
}

export function giveDoor(game: Game, character: Character, door: boolean | null): void {
  character.door = door;
  keepChoice(game, character, { door });
}
