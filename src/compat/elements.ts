// `instanceof Element` is false in a window that Foundry 14 has detached, since each window has classes of its own.

const ELEMENT_NODE = 1;

export const isElement = (target: unknown): target is HTMLElement =>
  typeof target === "object" && target !== null && "nodeType" in target && target.nodeType === ELEMENT_NODE;

/** A window's own element, if it is open. An ApplicationV1 wraps it in jQuery. */
export function elementOf({ element }: { element: unknown }): HTMLElement | null {
  const isWrapped = typeof element === "object" && element !== null && "jquery" in element;
  const node: unknown = isWrapped ? Reflect.get(element, 0) : element;
  return isElement(node) ? node : null;
}

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  target: unknown,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] => isElement(target) && target.localName === tag;

/** The closest element to the event's target that matches the selector. */
export const closestTo = ({ target }: Event, selector: string) =>
  isElement(target) ? target.closest<HTMLElement>(selector) : null;
