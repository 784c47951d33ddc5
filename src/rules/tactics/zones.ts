import type { Zone } from "./data/encounter";
import { type Range, RANGES } from "./data/words";

/** A border works both ways, whichever zone lists it. */
const adjoin = (a: Zone, b: Zone) => a.neighbours.includes(b.id) || b.neighbours.includes(a.id);

/** Null when either end is in no zone. Ours: zones with no path between them are at Extreme range. */
export function rangeBetween(zones: readonly Zone[], from: string | null, to: string | null): Range | null {
  const goal = zones.find(({ id }) => id === to);
  let reached = zones.filter(({ id }) => id === from);
  if (!goal || reached.length === 0) return null;
  for (const range of RANGES) {
    if (reached.includes(goal)) return range;
    reached = zones.filter((zone) => reached.some((near) => near === zone || adjoin(near, zone)));
  }
  return "extreme";
}

/** Opens or closes the border between two zones, on both sides. */
export const setBorder = (zones: readonly Zone[], a: string, b: string, open: boolean): Zone[] =>
  zones.map((zone) => {
    if (a === b || (zone.id !== a && zone.id !== b)) return zone;
    const other = zone.id === a ? b : a;
    const rest = zone.neighbours.filter((id) => id !== other);
    return { ...zone, neighbours: open ? [...rest, other] : rest };
  });
