// `instanceof Element` is false in a window that Foundry 14 has detached, since each window has classes of its own.

export const isElement = (target: unknown): target is HTMLElement =>
  typeof target === "object" && target !== null && "closest" in target;

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  target: unknown,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] => isElement(target) && target.localName === tag;

/** The nearest match at or around where an event happened. */
export const closestTo = ({ target }: Event, selector: string) =>
  isElement(target) ? target.closest<HTMLElement>(selector) : null;
