import { beastman, champion } from "../art/beastman.js";
import { horse } from "../art/horse.js";
import { peasant } from "../art/peasant.js";
import { COLOURS } from "./funnel-cast.js";
import { describeWorld as funnel } from "./funnel.js";

const square = (column, row) => ({ x: column * 100, y: row * 100 });
const full = (value) => ({ value, max: value });
const weapon = (name, system) => [{ name, type: "weapon", system: { melee: true, equipped: true, ...system } }];

const RIDER = "levelledWarrior0";

// Name, class, HP, Stamina, Luck, weapon, damage, look. Each player has two, and the first opens the fight.
const HEROES = [
  ["Brand", "Warrior", 22, 14, 9, "Lance", "1d12", "black helm beard"],
  ["Alys", "Cleric", 15, 12, 11, "Mace", "1d6", "grey bun"],
  ["Pip", "Halfling", 11, 11, 15, "Short sword", "1d6", "red curls"],
  ["Maud", "Wizard", 7, 9, 12, "Staff", "1d4", "black long"],
  ["Sly", "Thief", 12, 10, 13, "Dagger", "1d4", "brown hood"],
  ["Durn", "Dwarf", 20, 16, 8, "Battleaxe", "1d10", "red bald beard"],
];

function hero([name, kind, hp, sta, lck, arm, damageWeapon, look], index, draw) {
  const [seat, isFirst] = [Math.floor(index / 2), index % 2 === 0];
  const img = draw(`levelled-${name}`, peasant(look, COLOURS[seat], index));
  const system = {
    abilities: { sta: full(sta), lck: full(lck) },
    attributes: { hp: full(hp) },
    class: { className: kind, ...(kind === "Thief" && { luckDie: "1d5" }) },
    details: { level: { value: 3 }, sheetClass: kind },
  };
  const prototypeToken = { name, actorLink: true, disposition: 1, texture: { src: img } };
  return {
    player: `Player ${seat + 1}`,
    assigned: isFirst,
    actor: {
      ...(index === 0 && { _id: RIDER }),
      name,
      img,
      type: "Player",
      system,
      prototypeToken,
      items: weapon(arm, { damageWeapon }),
    },
    tokens: [square(isFirst ? 5 : 2, 2 + seat)],
  };
}

function creature({ name, img, hp, ac, will, attack: [arm, toHit, damage], flags, isAlly = false }) {
  return {
    ...{ name, img, flags, type: "NPC", items: weapon(arm, { toHit, damage }) },
    system: { attributes: { hp: full(hp), ac: { value: ac } }, saves: { wil: { value: will } } },
    prototypeToken: { name, actorLink: isAlly, disposition: isAlly ? 1 : -1, texture: { src: img } },
  };
}

const marked = (role) => ({ flags: { tact: { foe: { format: 1, role } } } });
const pack = (name, places, more) =>
  places.map((place, at) => ({ name: `${name} ${at + 1}`, ...square(...place), ...more }));

function foes(draw) {
  const kind = (name, art, hp, will, attack, flags) =>
    creature({ name, img: draw(`levelled-${name}`, art), hp, ac: 13, will, attack, flags });
  const fearless = { tact: { fearless: { format: 1, on: true } } };
  return [
    {
      actor: kind("Beastman", beastman(0), 6, -1, ["Spear", "+2", "1d6"]),
      tokens: pack("Beastman", [
        [6, 2],
        [6, 4],
        [7, 2],
        [7, 4],
      ]),
    },
    {
      actor: kind("Warlord", champion(), 28, 4, ["Great axe", "+5", "1d10+2"]),
      tokens: [{ ...square(6, 3), ...marked({ kind: "boss" }) }],
    },
    {
      actor: kind("Guard", beastman(1), 9, 1, ["Halberd", "+3", "1d10"]),
      tokens: pack(
        "Guard",
        [
          [9, 1],
          [9, 2],
        ],
        marked({ kind: "held", wave: 1 }),
      ),
    },
    {
      actor: kind("Revenant", beastman(7), 8, 2, ["Claws", "+2", "1d6"], fearless),
      tokens: pack(
        "Revenant",
        [
          [9, 4],
          [9, 5],
        ],
        { hidden: true, ...marked({ kind: "held", wave: 2 }) },
      ),
    },
  ];
}

const TRY_FIRST = [
  ["Surprise:", " press Party or Foes above the rows, then Begin Combat. Thunder acts on Brand's turn."],
  ["Morale:", " deal 8 damage to a beastman, and roll from the card in chat."],
  ["Waves:", " press Release to bring in the guards."],
  ["Luck:", " take a hero to 0 HP, stand, and hit them until a roll fails."],
];

/** Three players with two level-3 characters each and a warhorse, against a boss, his pack and two waves. */
export function describeWorld(draw) {
  const { scene, walls } = funnel(draw);
  const mount = creature({
    ...{ name: "Thunder", img: draw("levelled-horse", horse(COLOURS[0])), hp: 18, ac: 14, will: 2, isAlly: true },
    attack: ["Hoof", "+5", "1d6+3"],
    flags: { tact: { alongside: { format: 1, actor: `Actor.${RIDER}` } } },
  });
  return {
    scene: { ...scene, name: "The warlord's yard", flags: { world: { tryFirst: TRY_FIRST } } },
    walls,
    settings: { "tact.luck": true },
    cast: [
      ...HEROES.map((row, index) => hero(row, index, draw)),
      { player: "Player 1", actor: mount, tokens: [square(5, 1)] },
      ...foes(draw),
    ],
  };
}
