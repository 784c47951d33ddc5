import { describeWorld as describeFunnel } from "./funnel.js";

const tryFirst = [
  ["Begin Combat", ". The beastmen are Minions, so each of the GM's slots holds two."],
  ["I'll go", ", as any player, then Done. The GM activates a pair with one click."],
  ["Switch-Out", " on your turn, or Tap-Out at any time, as in any TACT fight."],
  ["Escalation", " rises each round, and is added to the peasants' attacks."],
];

export function describeWorld(draw) {
  const funnel = describeFunnel(draw);
  return { ...funnel, scene: { ...funnel.scene, flags: { world: { tryFirst } } } };
}

/** The DCC funnel with TACT, in Popcorn rounds. */
export const tactics = {
  withTact: true,
  rounds: { type: "popcorn", turns: 1, activations: 1 },
  types: { Beastman: "minion", Champion: "elite" },
  parts: { tacticsCharacters: false, tacticsZones: false, tacticsAttacks: true },
};
