import type { Preset } from "../data/preset";
import { newSheet } from "../data/sheet";
import type { EnemyType } from "../data/words";
import { ENEMIES } from "../enemies";
import type { Translate } from "../phrase";
import { namer, valiantHorizon } from "./presets";

/** Ours: an enemy has one pool in any game, and one Melee attack of the game's first Harm type. */
export function enemy(translate: Translate, enemyType: EnemyType, preset: Preset = valiantHorizon(translate)) {
  const named = namer(translate);
  const { health, harm } = ENEMIES[enemyType];
  return newSheet(preset, {
    name: named(enemyType).name,
    enemyType,
    wants: translate(`TACTICS.Motive.${enemyType}.wants`),
    runsWhen: translate(`TACTICS.Motive.${enemyType}.runsWhen`),
    health: { name: preset.healthName, max: health },
    endurance: null,
    powers: [
      {
        ...named(`${enemyType}-attack`),
        kind: "standard",
        harmType: preset.harmTypes[0]?.id,
        lines: [{ effects: [{ type: "harm", amount: harm }] }],
      },
    ],
  });
}
