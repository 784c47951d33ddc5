import type { Character } from "./fight";
import type { Game } from "./game";
import { obeyOrders, ordersOf, resumeChangedOrders, resumeOrders } from "./orders";
import { isActive, isAtDoor, isFinal, isPlayerSeat } from "./standing";

/**
 * R20: asks "Tap out, or stand?" of an Active character at 0 HP.
 * Stops once it no longer applies, or an order answers.
 */
export function followQuestion(game: Game, character: Character): void {
  if (!isAtDoor(game, character) || !isActive(game.fight, character)) {
    character.atDoor = null;
    resumeOrders(character);
    return;
  }
  resumeChangedOrders(game, character);
  const couldTap = isPlayerSeat(character.seat) && !isFinal(game, character);
  if (character.atDoor === null) {
    const isOpen = couldTap && character.waiting === null;
    const asked = isOpen && ordersOf(game, character) === null;
    character.atDoor = isOpen ? "deciding" : "standing";
    game.events.push({ type: "reachedDoor", character: character.id, asked });
  }
  if (character.atDoor === "deciding" && !couldTap) character.atDoor = "standing";
  obeyOrders(game, character);
}
