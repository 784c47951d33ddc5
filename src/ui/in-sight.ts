/** What may lie over an element for a moment without hiding it from the user. */
const PASSING = ".tact-reminder, #tooltip";

/** False in a collapsed sidebar, on another tab, scrolled away or under a window. */
export function isInSight(element: HTMLElement): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!(width > 0) || !element.checkVisibility({ opacityProperty: true })) return false;
  const stack = element.ownerDocument.elementsFromPoint(left + width / 2, top + height / 2);
  return element.contains(stack.find((each) => !each.closest(PASSING)) ?? null);
}
