import { groupBy } from "../group-by";
import { type Character, GM_SEAT } from "./fight";
import { actorStateOf, type Game } from "./game";
import { isActive } from "./standing";

/** Whether all of this actor's linked tokens are one character. Not for foes, as a GM may place one actor as a mob. */
export const isUnique = ({ seat, home }: Character) => (home ?? seat) !== GM_SEAT;

/** T6, T8: records a character's extra linked tokens as `copies`, so that they do not count as spares. */
export function mergeCopies(game: Game): void {
  const { fight } = game;
  const byActor = groupBy(fight.characters.filter(isUnique), (character) => actorStateOf(game, character).actor);
  byActor.delete(undefined);
  for (const tokens of byActor.values()) {
    const kept = tokens.find((each) => isActive(fight, each)) ?? tokens.find(({ tapped }) => tapped) ?? tokens[0];
    const copies = tokens.filter((each) => each !== kept && !isActive(fight, each));
    if (copies.length === 0) continue;
    kept.copies = [...new Set([...(kept.copies ?? []), ...copies.flatMap(({ id, copies = [] }) => [id, ...copies])])];
    kept.rolled ||= copies.some(({ rolled }) => rolled);
    fight.characters = fight.characters.filter((each) => !copies.includes(each));
  }
}
