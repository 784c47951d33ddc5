import { expandObject, getProperty, mergeObject } from "./utils.js";

const CORE_TEXT = {
  "COMBAT.EndTitle": "End the encounter?",
  "COMBAT.EndConfirmation": "This empties the tracker.",
  "COMBAT.NoneActive": "There is no encounter in this scene.",
  "COMBAT.RollsInitiative": "{name} rolls initiative",
  "COMBAT.UnknownCombatant": "Unknown",
};

export class Localization {
  lang = "en";
  translations = {};
  _fallback = {};

  /** A package may list several files for one language; later files and later packages win. */
  async initialize(lang, packages, fetchText) {
    async function load(code, base) {
      const files = packages.flatMap(({ url, languages = [] }) =>
        languages.filter((file) => file.lang === code).map(({ path }) => `${url}/${path}`),
      );
      const texts = await Promise.all(files.map((file) => fetchText(file)));
      return texts.reduce((all, text) => mergeObject(all, JSON.parse(text)), base);
    }
    const english = await load("en", expandObject(CORE_TEXT));
    Object.assign(
      this,
      { lang },
      lang === "en" ? { translations: english } : { translations: await load(lang, {}), _fallback: english },
    );
  }

  #find(key, fallback = true) {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    const english = fallback && getProperty(this._fallback, key);
    return typeof english === "string" ? english : undefined;
  }

  has(key, fallback) {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key, data) {
    if (data && game.release.generation >= 14) return this.format(key, data);
    return typeof key === "string" ? (this.#find(key) ?? key) : key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects(objects, key) {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), this.lang));
  }
}
