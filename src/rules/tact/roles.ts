import { GM_SEAT } from "./fight";
import { waveOf } from "./foe-order";
import { actorStateOf, findCharacter, type Game, type Move } from "./game";
import { vacate } from "./slots";
import { currentWave, isActive } from "./standing";
import type { FoeRole } from "./steps";

/** R37: marks foes as bosses, holds them back, or releases them. Holding an Active foe takes it out of its slot. */
export function setRole(game: Game, ids: readonly string[], role: FoeRole | null): Move {
  const found = [...new Set(ids)].map((id) => findCharacter(game.fight, id));
  const foes = found.filter((character) => character !== undefined);
  return {
    objections: [found.includes(undefined) && "notInFight", foes.some(({ seat }) => seat !== GM_SEAT) && "foesOnly"],
    make() {
      for (const foe of foes) actorStateOf(game, foe).role = role ?? undefined;
      const wave = currentWave(game);
      for (const foe of foes.filter((each) => isActive(game.fight, each) && waveOf(game, each) > wave)) {
        game.events.push({ type: "switchedOut", character: foe.id });
        // Trading places would bring a foe from a far room to the front, and send its replacement there.
        vacate(game, foe, { tradePlaces: false });
      }
    },
  };
}
