export type Slots = Record<string, string | number>;

export const asText = (slots: Slots) =>
  Object.fromEntries(Object.entries(slots).map(([key, value]) => [key, String(value)]));

/** Plain text from `lang/`. Whoever puts it in a page escapes it. */
export const localize = (key: string, slots: Slots = {}) => game.i18n.format(`TACT.${key}`, asText(slots));

/** The last part of the key of a text that counts something. A language with more forms words its "other" to suit them all. */
export const plural = (count: number) => (count === 1 ? "one" : "other");

/** Foundry escapes what it is given under `format`, so a name stays text. */
export function notify(level: "info" | "warn" | "error", key: string, slots: Slots = {}): void {
  ui.notifications[level](`TACT.${key}`, { format: asText(slots), console: false });
}

/** Chat and journals turn `[[1d6]]` and `@UUID[…]` into rolls and links, but only within one run of text. */
export const withoutLinks = (html: string) =>
  html.replace(/<[^>]*>|[[@]/g, (found) => (found.length > 1 ? found : `<span>${found}</span>`));

const told = new Set<string>();

export function notifyOnce(level: "warn" | "error", key: string, slots: Slots = {}): void {
  const id = JSON.stringify([key, slots]);
  if (!told.has(id)) notify(level, key, slots);
  told.add(id);
}
