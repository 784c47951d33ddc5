import { localize } from "../compat/i18n";
import type { Reading } from "../rules/forecast/from-fight";
import type { Note } from "../rules/forecast/sheet";
import { groupBy } from "../rules/group-by";
import { system } from "../systems";
import { labelOf } from "../ui/numbering";

const MOST_NAMES = 12;

export function namesOf(characters: readonly string[]): string {
  const names = characters.slice(0, MOST_NAMES).map(labelOf).join(", ");
  const count = characters.length - MOST_NAMES;
  return count > 0 ? localize("forecast.andMore", { names, count }) : names;
}

export const textOf = ({ kind, detail = "" }: Note, characters: readonly string[]) =>
  localize(`forecast.note.${kind}`, { names: namesOf(characters), detail });

/** Groups the items whose keys hold the same data, in the order first seen. */
export const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown) => [
  ...groupBy(items, (item) => JSON.stringify(keyOf(item))).values(),
];

/** These say what the forecast never plays, or a choice. Any other note is a gap that the GM can mend. */
const EXPECTED = new Set<Note["kind"]>(["casts", "special", "hiddenCounted", "hiddenLeftOut"]);

/** One line for each note, with everyone that it is about. */
export function linesOf(notes: readonly Note[]) {
  const lines = groupsOf(notes, ({ kind, detail }) => [kind, detail]).map((group) => ({
    isGap: !EXPECTED.has(group[0].kind),
    text: textOf(group[0], [...new Set(group.map(({ character }) => character))]),
  }));
  const texts = (wanted: boolean) => lines.flatMap(({ isGap, text }) => (isGap === wanted ? text : []));
  return { gaps: texts(true), remarks: texts(false) };
}

/** What the forecast never plays, in this kind of game. */
export function leftOutOf({ used, table }: Reading): string[] {
  const usesWeapons = used.some(({ weapon }) => weapon);
  const kinds = [
    usesWeapons && "weapons",
    usesWeapons && game.system.id === "dcc" && "dcc",
    usesWeapons && game.system.id === "dnd5e" && "dnd5e",
    used.some(({ sheet }) => sheet.powers) && "powers",
    system().luck && game.settings.get("tact", "luck") && "luck",
    "ground",
    "choices",
    table.foes.some(({ wave }) => wave) && "waves",
    table.tendingCosts ? "tendingCosts" : "tending",
  ];
  return kinds.flatMap((kind) => (kind ? localize(`forecast.leftOut.${kind}`, { score: system().scoreName() }) : []));
}
