import type { Character, Waiting } from "./fight";
import { findCharacter, type Game } from "./game";

export const mustWait = ({ waiting, owedRolls }: Character) => (waiting?.behind ?? 0) > 0 || owedRolls > 0;

/** T7: every Tap-Out and Switch-Out is queued here. With nothing aimed at the character, it is carried out at once. */
export function requestLeave(game: Game, character: Character, request: Omit<Waiting, "behind" | "recalls">): void {
  // A Tap-Out that names nobody keeps the replacement of the Switch-Out that it supersedes.
  const earlier = request.replacement === null ? character.waiting : null;
  const replacement = earlier?.replacement ?? request.replacement;
  const recalls = earlier?.recalls ?? findCharacter(game.fight, replacement)?.tapped === true;
  character.waiting = { ...request, replacement, behind: character.threats, recalls };
  const lettingHitsThrough = request.move === "switchOut" && character.held.length > 0;
  if (mustWait(character) || lettingHitsThrough) game.events.push({ type: "waiting", character: character.id });
}
