import type { Tracker } from "./rendered-apps";

const seen = new WeakMap<Tracker, { list: Element; top: number; turn: string }>();

/** Not `scrollIntoView`, which would also scroll a collapsed sidebar into view. */
function showActiveRow(list: Element): void {
  const [frame, row] = [list, list.querySelector(".combatant.active")].map((each) => each?.getBoundingClientRect());
  if (frame && row) list.scrollTop += Math.min(row.top - frame.top, Math.max(0, row.bottom - frame.bottom));
}

/** Restores the scroll position. Foundry sets it before we make the rows taller, so its position is wrong. */
export function keepScroll(tracker: Tracker, list: Element): void {
  const before = seen.get(tracker);
  if (before?.list === list) return;
  const now = { list, top: before?.top ?? 0, turn: `${tracker.viewed?.round ?? 0}.${tracker.viewed?.turn ?? 0}` };
  seen.set(tracker, now);
  list.scrollTop = now.top;
  if (now.turn !== before?.turn) showActiveRow(list);
  now.top = list.scrollTop;
  list.addEventListener("scroll", () => (now.top = list.scrollTop), { passive: true });
}
