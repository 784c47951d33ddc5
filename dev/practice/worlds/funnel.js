import { beastman, champion } from "../art/beastman.js";
import { peasant } from "../art/peasant.js";
import { BEASTMEN, COLOURS, PEASANTS } from "./funnel-cast.js";

const GRID = 100;
const FIRST_ROW = 1;
const FRONT_COLUMN = 5;
const BENCH_COLUMN = 3;

const square = (column, row) => ({ x: column * GRID, y: (FIRST_ROW + row) * GRID });
const fullHp = (value) => ({ value, max: value });

export function character({ name, occupation, hp, scores, weapon, damage, look, seat, rank }, index, draw) {
  const abilities = Object.fromEntries(Object.entries(scores).map(([id, value]) => [id, { value, max: value }]));
  const img = draw(name, peasant(look, COLOURS[seat], index));
  return {
    player: `Player ${seat + 1}`,
    assigned: rank === 0,
    actor: {
      ...{ name, img, type: "Player" },
      system: {
        abilities,
        attributes: { hp: fullHp(hp) },
        details: { level: { value: 0 }, occupation: { value: occupation } },
      },
      items: [{ name: weapon, type: "weapon", system: { melee: true, equipped: true, damageWeapon: damage } }],
      prototypeToken: { name, actorLink: true, disposition: 1, texture: { src: img } },
    },
    tokens: [square(rank === 0 ? FRONT_COLUMN : BENCH_COLUMN + 1 - rank, seat)],
  };
}

function monster({ name, img, hp, ac, weapon, toHit, damage }, tokens) {
  const actor = {
    ...{ name, img, type: "NPC" },
    system: { attributes: { hp: fullHp(hp), ac: { value: ac }, init: { value: "+1" } } },
    items: [{ name: weapon, type: "weapon", system: { melee: true, equipped: true, toHit, damage } }],
    prototypeToken: { name, actorLink: false, disposition: -1, texture: { src: img } },
  };
  return { actor, tokens };
}

function monsters(draw) {
  const places = [
    ...[0, 1, 2, 3, 4].map((row) => square(FRONT_COLUMN + 1, row)),
    ...[0, 1, 2, 3, 4].map((row) => square(8, row)),
    ...[1, 3].map((row) => square(9, row)),
  ];
  const pack = Array.from({ length: BEASTMEN }, (_, index) => ({
    name: `Beastman ${index + 1}`,
    texture: { src: draw(`beastman-${index + 1}`, beastman(index)) },
    ...places[index],
  }));
  return [
    monster(
      { name: "Beastman", img: pack[0].texture.src, hp: 3, ac: 12, weapon: "Spear", toHit: "+0", damage: "1d6" },
      pack,
    ),
    monster(
      {
        name: "Champion",
        img: draw("champion", champion()),
        hp: 11,
        ac: 14,
        weapon: "Great axe",
        toHit: "+2",
        damage: "1d10",
      },
      [square(9, 2)],
    ),
  ];
}

/** Five players with four peasants each, against twelve beastmen and their champion. */
export function describeWorld(draw) {
  return {
    scene: {
      name: "The ruined keep",
      width: 11 * GRID,
      height: 7 * GRID,
      padding: 0,
      background: { src: "practice/art/courtyard.svg" },
    },
    // The keep's wall stands between the benches and the front rank.
    walls: [{ c: [430, 30, 430, 590] }],
    cast: [...PEASANTS.map((row, index) => character(row, index, draw)), ...monsters(draw)],
  };
}
