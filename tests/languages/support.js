import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readManifest } from "../../scripts/support/module-files.js";
import { ROOT } from "../../scripts/support/shell.js";

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");

const flatten = (value, key) =>
  typeof value === "string"
    ? [[key, value]]
    : Object.entries(value).flatMap(([name, inner]) => flatten(inner, key ? `${key}.${name}` : name));

const { languages } = readManifest(ROOT);

export const LANGUAGES = [...new Set(languages.map(({ lang }) => lang))];

/** A language's `[key, text]` pairs, from all the files that the manifest lists for it. */
export const stringsOf = (language) =>
  languages.filter(({ lang }) => lang === language).flatMap((entry) => flatten(JSON.parse(read(entry.path))));

const slotsIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(" ");

/** One line for each way that a translation fails to match the original. */
export function mismatches(original, translation) {
  const [from, to] = [new Map(original), new Map(translation)];
  return [...new Set([...from.keys(), ...to.keys()])].flatMap((key) => {
    if (!from.has(key)) return `${key} is not in English`;
    if (!to.get(key)?.trim()) return `${key} is missing`;
    return slotsIn(from.get(key)) === slotsIn(to.get(key)) ? [] : `${key} has other placeholders`;
  });
}

const filesIn = (folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((file) => /\.(ts|hbs|json)$/.test(file))
    .map((file) => read(`${folder}/${file}`));

export const SOURCE = ["src", "templates", "tours"].flatMap(filesIn).join("\n");

/** The first group of each match in the source. */
export const found = (pattern, source = SOURCE) => [...new Set([...source.matchAll(pattern)].map(([, text]) => text))];

/** Whether the source spells a key out, or has a template for it whose gaps can be filled with words from the source. */
export function usesIn(source) {
  const bare = (key) => key.replace(/^TACT(ICS)?\./, "");
  const literals = new Set(found(/["']([\w.-]+)["']/g, source).map(bare));
  const words = new Set(source.match(/\w+/g));
  const templates = found(/`([\w.]+\.\w*\$\{[^`]*)`/g, source)
    .map((template) => bare(template).split(/(?:\$\{[^}]*\})+/))
    .filter((parts) => parts[0] !== "" && parts.every((part) => /^[\w.]*$/.test(part)))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join("(.+)")}$`));
  const isWord = (text) =>
    words.has(text) ||
    (text.split(/(?=[A-Z])/).length === 2 && text.split(/(?=[A-Z])/).every((half) => words.has(half)));
  const fills = (gap) => gap.split(/[.-]/).every(isWord);
  return (key) => literals.has(bare(key)) || templates.some((each) => each.exec(bare(key))?.slice(1).every(fills));
}
