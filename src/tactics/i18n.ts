import { asText, type Slots } from "../compat/i18n";
import { type Phrase, render, type Translate } from "../rules/tactics";

export const translate: Translate = (key, data = {}) => game.i18n.format(key, data);

/** Plain text from `lang/`. Whoever puts it in a page escapes it. */
export const localize = (key: string, slots: Slots = {}) => translate(`TACTICS.${key}`, asText(slots));

export const textOf = (phrase: Phrase) => render(phrase, translate);

/** Foundry escapes what it is given under `format`, so a name stays text. */
export function announce(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level]("TACTICS.Notice.plain", { format: { text }, console: false });
}

export const decimal = (value: number) => value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });

export const percent = (chance: number) =>
  chance.toLocaleString(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });

const NAMES_SHOWN = 5;

/** A few names, and how many more there are. */
export function listOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const shown = distinct.slice(0, NAMES_SHOWN).join(", ");
  return distinct.length > NAMES_SHOWN
    ? localize("Notice.andMore", { names: shown, count: distinct.length - NAMES_SHOWN })
    : shown;
}
