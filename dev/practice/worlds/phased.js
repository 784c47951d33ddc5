import { bareMap, copies, square, zone } from "./zoned.js";

export const describeWorld = () =>
  bareMap("The toll bridge", [
    ["Begin Combat", ", then view as Player 1 and click I'll go."],
    ["Open the Tactics sheet", " on the Warrior's row, tick a target, and click a power."],
    ["Apply", " its card in the chat, then click Done."],
    ["As the GM", ", activate the Raiders and attack. The Warrior may Brace."],
  ]);

/** Valiant Horizon: the Warrior holds a bridge against two Minions and an Elite, in Phased rounds. */
export const tactics = {
  rounds: { type: "phased" },
  regions: [zone("Bridge", "#d9b25f", 1, 1, 5, 4), zone("Far bank", "#6fbf73", 6, 1, 4, 4)],
  cast: [
    { sample: "Warrior", player: "Player 1", tokens: [square(3, 2)] },
    copies("Raider", [4, 1], [4, 3]),
    { sample: "Enforcer", tokens: [square(7, 2)] },
  ],
};
