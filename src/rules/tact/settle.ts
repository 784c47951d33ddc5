import { followActors } from "./actor-states";
import { followPartners } from "./alongside";
import { makeDueRoll } from "./door";
import type { Game } from "./game";
import { releaseHeldHits } from "./hits";
import { admitNewcomers } from "./joining";
import { fireOneWaiting } from "./leaving";
import { watchMorale } from "./morale";
import { followQuestion } from "./question";
import { shareInitiative } from "./rows";
import { watchSides } from "./sides";
import { fillSlots } from "./slots";
import { followTurn, resumeInterruptedTurn } from "./turns";

/** Applies every automatic consequence (deaths, replacements, held hits, rolls) until nothing more changes. */
export function settle(game: Game): void {
  game.fight.door ??= game.snapshot.options.door;
  admitNewcomers(game);
  let seen: number;
  do {
    seen = game.events.length;
    followTurn(game);
    followActors(game);
    followPartners(game);
    fillSlots(game);
    for (const character of game.fight.characters) {
      followQuestion(game, character);
      releaseHeldHits(game, character);
    }
  } while (game.events.length > seen || makeDueRoll(game) || fireOneWaiting(game));
  shareInitiative(game);
  resumeInterruptedTurn(game);
  watchMorale(game);
  watchSides(game);
}
