import type { Character } from "./fight";
import { bodyOf, type Game, type View } from "./game";
import { LIMITS } from "./limits";
import { characterFrom } from "./seating";
import { vacate } from "./slots";
import { hasDoor } from "./standing";

/** Death is the dead status, or 0 HP without the Door. Being at 0 HP does not incapacitate (R11). */
function downOf(view: View, character: Character): Character["down"] {
  const { dead, hp, helpless } = bodyOf(view, character);
  if (dead || (hp !== null && hp <= 0 && !hasDoor(view, character))) return "dead";
  return helpless || character.knockedOut ? "incapacitated" : null;
}

/** R5: latecomers join the end of their roster. Past the limit, they are left in the tracker as they are. */
export function admitNewcomers(game: Game): void {
  const known = new Set(game.fight.characters.map(({ id }) => id));
  for (const newcomer of game.table.newcomers) {
    if (known.has(newcomer.id) || known.size >= LIMITS.characters) continue;
    known.add(newcomer.id);
    const character = characterFrom(newcomer);
    character.down = downOf(game, character);
    game.fight.characters.push(character);
    game.events.push({ type: "joined", character: character.id });
  }
}

export function remove(game: Game, character: Character): void {
  const { fight, table } = game;
  vacate(game, character);
  fight.characters = fight.characters.filter((each) => each !== character);
  table.newcomers = table.newcomers.filter(({ id }) => id !== character.id);
  game.events.push({ type: "removed", character: character.id });
}

/** Brings each character in line with their body, however it came to change. */
export function followBodies(game: Game): void {
  for (const character of game.fight.characters) {
    const body = game.table.bodies.get(character.id);
    if (!body) {
      remove(game, character);
      continue;
    }
    const down = downOf(game, character);
    // T11, for those who come into the fight below 0.
    if (down !== "dead" && body.hp !== null && body.hp < 0) body.hp = 0;
    if (down === character.down) continue;
    character.down = down;
    game.events.push({ type: down === "dead" ? "died" : (down ?? "recovered"), character: character.id });
    if (down !== "dead") continue;
    vacate(game, character);
    // R19: death cancels the rest.
    character.held = [];
    character.owedRolls = character.threats = 0;
  }
}
