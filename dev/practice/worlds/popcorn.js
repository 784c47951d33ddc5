import { bareMap, copies, square, zone } from "./zoned.js";

export const describeWorld = () =>
  bareMap("The derelict", [
    ["Begin Combat", ", then view as Player 1 and click I'll go."],
    ["Drag the Engineer", " from the Airlock into the Hold. That is a Hustle."],
    ["Open the Tactics sheet", ", tick a Scuttler, and click Disrupting Jolt."],
    ["As the GM", ", activate each group with one click. The Warlord goes twice."],
  ]);

/** Liminal Void: the Engineer against 5 Swarm, 2 Minions and a Prime, across four zones, in Popcorn rounds. */
export const tactics = {
  rounds: { type: "popcorn", turns: 1, activations: 1 },
  regions: [
    zone("Airlock", "#7fb2e5", 0, 1, 2, 4),
    zone("Hold", "#d9b25f", 2, 1, 4, 4),
    zone("Gantry", "#6fbf73", 6, 1, 2, 4),
    zone("Reactor", "#e5736b", 8, 1, 3, 4),
  ],
  cast: [
    { sample: "Engineer", player: "Player 1", tokens: [square(1, 2)] },
    copies("Scuttler", [3, 1], [4, 2], [3, 3], [5, 1], [5, 4]),
    copies("Raider", [6, 2], [7, 3]),
    { sample: "Warlord", tokens: [square(9, 2)] },
  ],
};
