import type { Character } from "./fight";
import { bodyOf, type Game } from "./game";
import { obeyOrders } from "./leaving";
import { isActive, isAtDoor, isFinal, isPlayerSeat } from "./standing";

/** R20: opens "Tap out, or stand?" for an Active character at 0 HP, and closes it once it is moot. */
export function followQuestion(game: Game, character: Character): void {
  if (!isAtDoor(game, character) || !isActive(game.fight, character)) {
    character.atDoor = null;
    return;
  }
  const couldTap = isPlayerSeat(character.seat) && !isFinal(game, character);
  if (character.atDoor === "deciding" && !couldTap) character.atDoor = "standing";
  if (character.atDoor !== null) return;

  obeyOrders(game, character);
  const asked = couldTap && character.waiting === null && bodyOf(game, character).orders === null;
  character.atDoor = asked ? "deciding" : "standing";
  game.events.push({ type: "reachedDoor", character: character.id, asked });
}
