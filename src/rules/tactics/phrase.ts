/** Text that is yet to be translated. `key` is a full key in lang/en.json. A string in `data` is a user's text. */
export interface Phrase {
  key: string;
  data: Record<string, string | number | Phrase | Phrase[]>;
}

export type Translate = (key: string, data?: Record<string, string>) => string;

export const phrase = (key: string, data: Phrase["data"] = {}): Phrase => ({ key: `TACTICS.${key}`, data });

/** Plain text, not HTML: it may hold names that users typed. */
export function render({ key, data }: Phrase, translate: Translate): string {
  const text = (value: Phrase["data"][string]): string => {
    if (Array.isArray(value)) return value.map(text).join(translate("TACTICS.Describe.separator"));
    return typeof value === "object" ? render(value, translate) : String(value);
  };
  return translate(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, text(value)])));
}
