import { VILLAGERS } from "./funnel-cast.js";
import { character, describeWorld as funnel } from "./funnel.js";

const TRY_FIRST = [
  ["Deal:", " open the Party board, tick Give ownership, choose up to 4 a seat, and deal out the Villagers."],
  [
    "The gate:",
    " select the three beastmen by the wall and press Start a fight. Tap someone out, end it, and pick Captured.",
  ],
  ["The pit:", " deal 8 damage to whoever is on point, then 1 more. Tend them, or see the graveyard."],
  ["The champion:", " fight the rest, give 4 XP in the Aftermath, and bring the captive back on the board."],
];

const idOf = (index) => `villager${String(index).padStart(8, "0")}`;

/** The road to the keep has earned them 4 XP, so two good fights bring them to level 1. */
function villager(row, index, draw) {
  const { actor } = character(row, index, draw);
  const system = {
    ...actor.system,
    details: { ...actor.system.details, xp: { value: 4, max: 10 } },
    currency: { cp: 12 + ((index * 7) % 30) },
  };
  return { actor: { ...actor, _id: idOf(index), system }, folder: "Villagers", tokens: [] };
}

/** Twenty-six villagers with no player and no token, behind one Party token, and two groups of foes. */
export function describeWorld(draw) {
  const { scene, walls, cast } = funnel(draw);
  const villagers = VILLAGERS.map((row, index) => villager(row, index, draw));
  const [beastmen, champion] = cast.slice(-2);
  const img = villagers[0].actor.img;
  const party = {
    actor: {
      ...{ name: "The mob", type: "Party", img },
      flags: { dcc: { partyMembers: villagers.map(({ actor }) => ({ id: actor._id })) } },
      prototypeToken: { name: "The mob", actorLink: true, disposition: 1, texture: { src: img } },
    },
    tokens: [{ x: 200, y: 300 }],
  };
  const pack = {
    ...beastmen,
    tokens: [1, 2, 3, 10, 11].map((index, at) => ({ ...beastmen.tokens[index], name: `Beastman ${at + 1}` })),
  };
  return {
    scene: { ...scene, flags: { world: { tryFirst: TRY_FIRST } } },
    walls,
    cast: [...villagers, party, pack, champion],
    settings: { "tact.doorBetweenFights": true },
    hasEncounter: false,
  };
}
