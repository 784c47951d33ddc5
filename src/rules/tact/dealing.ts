import type { Fight } from "./fight";
import { isPlayerSeat, rosterOf } from "./standing";

/** Who can still fight for a seat, now or once they recover. */
export const strengthOf = (fight: Fight, seat: string, except: ReadonlySet<string> = new Set()) =>
  rosterOf(fight, seat).filter(({ id, down, tapped }) => down !== "dead" && !tapped && !except.has(id)).length;

/**
 * Deals like cards, each to whoever holds fewest, so that a late joiner catches up first.
 * Those being dealt count for nobody, so dealing them again gives the same hands.
 */
export function deal(fight: Fight, characters: readonly string[], seats: readonly string[]) {
  const dealt = new Set(characters);
  const hands = [...new Set(seats)].map((seat) => ({
    seat,
    held: strengthOf(fight, seat, dealt),
    characters: new Array<string>(),
  }));
  const size = (hand: (typeof hands)[number]) => hand.held + hand.characters.length;
  for (const character of dealt) hands.toSorted((a, b) => size(a) - size(b))[0]?.characters.push(character);
  return hands.filter((hand) => hand.characters.length > 0).map(({ seat, characters }) => ({ seat, characters }));
}

/** A roster's order with `movers` put just ahead of `before`, or last if that is null. */
export function placedBefore(order: readonly string[], movers: readonly string[], before: string | null): string[] {
  const anchor = before === null ? order.length : order.indexOf(before);
  const others = (ids: readonly string[]) => ids.filter((id) => !movers.includes(id));
  const cut = anchor < 0 ? order.length : anchor;
  return [...others(order.slice(0, cut)), ...new Set(movers), ...others(order.slice(cut))];
}

/** R3: the `foeSlots` that gives the GM this many slots as the table now stands. */
export const extraFoeSlotsFor = ({ slots }: Fight, count: number) =>
  count - slots.filter(({ seat, occupant }) => occupant !== null && isPlayerSeat(seat)).length;
