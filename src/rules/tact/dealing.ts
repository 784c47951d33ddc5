import type { Fight } from "./fight";
import { isPlayerSeat, rosterOf } from "./standing";

/** How many characters in this seat are neither dead nor tapped out. */
export const strengthOf = (fight: Fight, seat: string, except: ReadonlySet<string> = new Set()) =>
  rosterOf(fight, seat).filter(({ id, down, tapped }) => down !== "dead" && !tapped && !except.has(id)).length;

/**
 * Deals each character to the seat that has fewest. The characters being dealt are not counted, so dealing them again
 * gives the same result.
 */
export function deal(fight: Fight, characters: readonly string[], seats: readonly string[]) {
  const dealt = new Set(characters);
  return dealEvenly(characters, seats, (seat) => strengthOf(fight, seat, dealt));
}

/** `heldBy` gives how many a seat has before the deal. */
export function dealEvenly(characters: readonly string[], seats: readonly string[], heldBy: (seat: string) => number) {
  const hands = [...new Set(seats)].map((seat) => ({ seat, held: heldBy(seat), characters: new Array<string>() }));
  const size = (hand: (typeof hands)[number]) => hand.held + hand.characters.length;
  for (const character of new Set(characters))
    hands.toSorted((a, b) => size(a) - size(b))[0]?.characters.push(character);
  return hands.filter((hand) => hand.characters.length > 0).map(({ seat, characters }) => ({ seat, characters }));
}

/** A roster's order with `movers` put just ahead of `before`, or last if that is null. */
export function placedBefore(order: readonly string[], movers: readonly string[], before: string | null): string[] {
  const anchor = before === null ? order.length : order.indexOf(before);
  const others = (ids: readonly string[]) => ids.filter((id) => !movers.includes(id));
  const cut = anchor < 0 ? order.length : anchor;
  return [...others(order.slice(0, cut)), ...new Set(movers), ...others(order.slice(cut))];
}

/** R3: the `extra` to send in a `foeSlots` command so that the GM has `count` slots. */
export const extraFoeSlotsFor = ({ slots }: Fight, count: number) =>
  count - slots.filter(({ seat, occupant }) => occupant !== null && isPlayerSeat(seat)).length;
