import type { Character, Waiting } from "./fight";
import { findCharacter, type Game } from "./game";

export const mustWait = ({ waiting, owedRolls }: Character) => (waiting?.behind ?? 0) > 0 || owedRolls > 0;

/** T7: queues a Tap-Out or Switch-Out. With nothing aimed at the character, `settle` carries it out at once. */
export function requestLeave(game: Game, character: Character, request: Omit<Waiting, "behind" | "recalls">): void {
  // If a Tap-Out names no replacement and overrides a waiting Switch-Out, keep that one's replacement.
  const earlier = request.replacement === null ? character.waiting : null;
  const replacement = earlier?.replacement ?? request.replacement;
  const recalls = earlier?.recalls ?? findCharacter(game.fight, replacement)?.tapped === true;
  character.waiting = { ...request, replacement, behind: character.threats, recalls };
  const lettingHitsThrough = request.move === "switchOut" && character.held.length > 0;
  if (mustWait(character) || lettingHitsThrough) game.events.push({ type: "waiting", character: character.id });
}
