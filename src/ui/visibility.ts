/** Overlays that do not count as hiding an element. */
const IGNORED_OVERLAYS = ".tact-reminder, #tooltip";

/** False in a collapsed sidebar, on another tab, scrolled away or under a window. */
export function isVisibleOnScreen(element: HTMLElement): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!(width > 0) || !element.checkVisibility({ opacityProperty: true })) return false;
  const stack = element.ownerDocument.elementsFromPoint(left + width / 2, top + height / 2);
  return element.contains(stack.find((each) => !each.closest(IGNORED_OVERLAYS)) ?? null);
}
