export type Slots = Record<string, string | number>;

export const asText = (slots: Slots) =>
  Object.fromEntries(Object.entries(slots).map(([key, value]) => [key, String(value)]));

/** Returns plain text from `lang/`. Escape it before putting it in HTML. */
export const localize = (key: string, slots: Slots = {}) => game.i18n.format(`TACT.${key}`, asText(slots));

/** The key suffix for a count. Languages with more plural forms word their "other" to fit all of them. */
export const plural = (count: number) => (count === 1 ? "one" : "other");

/** Shows a notification. Foundry escapes the `format` values, so a name cannot inject HTML. */
export function notify(level: "info" | "warn" | "error", key: string, slots: Slots = {}): void {
  ui.notifications[level](`TACT.${key}`, { format: asText(slots), console: false });
}

/** Wraps each `[` and `@` in a span, so that Foundry does not turn `[[1d6]]` or `@UUID[…]` in a name into a link. */
export const withoutLinks = (html: string) =>
  html.replace(/<[^>]*>|[[@]/g, (found) => (found.length > 1 ? found : `<span>${found}</span>`));

const shown = new Set<string>();

export function notifyOnce(level: "warn" | "error", key: string, slots: Slots = {}): void {
  const id = JSON.stringify([key, slots]);
  if (!shown.has(id)) notify(level, key, slots);
  shown.add(id);
}
