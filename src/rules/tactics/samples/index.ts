import { ENEMY_TYPES } from "../data/words";
import type { Translate } from "../phrase";
import type { Collection } from "../transfer";
import { enemy } from "./enemy";
import { engineer } from "./engineer";
import { liminalVoid, valiantHorizon } from "./presets";
import { warrior } from "./warrior";

export { enemy, engineer, liminalVoid, valiantHorizon, warrior };

/** The sample characters, powers and presets. */
export function samples(translate: Translate): Collection {
  const characters = [warrior(translate), engineer(translate), ...ENEMY_TYPES.map((type) => enemy(translate, type))];
  return {
    characters,
    powers: characters.flatMap(({ powers }) => powers),
    presets: [valiantHorizon(translate), liminalVoid(translate)],
  };
}
