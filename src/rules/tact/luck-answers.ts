import { closeFailedRoll, payForRoll } from "./door";
import type { Character } from "./fight";
import { findCharacter, type Game, type Move, refuse } from "./game";
import { mayPayPart, reachOf } from "./luck";
import { charmsFor, purseOf, sharedPurseOf } from "./luck-payers";

// R41: the three answers to a failed Door roll.

export function burnLuck(game: Game, character: Character): Move {
  const { failedRoll } = character;
  if (!failedRoll) return refuse("noFailedRoll");
  return {
    objections: [reachOf(purseOf(game, character)) < failedRoll.short && "notEnoughLuck"],
    make: () => payForRoll(game, character, character, failedRoll),
  };
}

export function shareLuck(game: Game, halfling: Character, allyId: string): Move {
  const ally = findCharacter(game.fight, allyId);
  const failedRoll = ally?.failedRoll;
  if (!ally || !failedRoll) return refuse("noFailedRoll");
  return {
    objections: [
      !charmsFor(game, ally).includes(halfling) && "cannotShareLuck",
      !mayPayPart(failedRoll.short, sharedPurseOf(game, halfling), purseOf(game, ally)) && "notEnoughLuck",
    ],
    make: () => payForRoll(game, ally, halfling, failedRoll),
  };
}

export function acceptDeath(game: Game, character: Character): Move {
  return {
    objections: [!character.failedRoll && "noFailedRoll"],
    make() {
      game.events.push({ type: "deathAccepted", character: character.id });
      closeFailedRoll(game, character, { lives: false });
    },
  };
}
