/** Each player's colours. */
export const COLOURS = [
  { ring: "#3b82d6", ground: "#cfe2f7" },
  { ring: "#3aa35b", ground: "#d3ecd0" },
  { ring: "#9b62d1", ground: "#e6d8f4" },
  { ring: "#22b3b0", ground: "#cdefec" },
  { ring: "#e879ad", ground: "#fadfe9" },
];

// Name, occupation, HP, Stamina, Strength, Agility, weapon, damage, look. The first of each four opens the fight.
const ROWS = [
  ["Ada", "Farmer", 4, 11, 13, 10, "Pitchfork", "1d8", "red straw"],
  ["Bram", "Blacksmith", 6, 15, 16, 8, "Hammer", "1d4", "black bald beard"],
  ["Cora", "Herbalist", 2, 9, 9, 12, "Club", "1d4", "fair braids"],
  ["Dob", "Gongfarmer", 1, 6, 10, 13, "Trowel", "1d4", "brown hood"],

  ["Edda", "Caravan guard", 5, 13, 12, 11, "Short sword", "1d6", "fair helm"],
  ["Finn", "Minstrel", 2, 8, 9, 15, "Dagger", "1d4", "red cap"],
  ["Greta", "Cheesemaker", 3, 12, 11, 9, "Cudgel", "1d4", "brown kerchief"],
  ["Hob", "Woodcutter", 4, 14, 14, 10, "Handaxe", "1d6", "brown cropped beard"],

  ["Ivo", "Butcher", 3, 12, 13, 9, "Cleaver", "1d6", "black bald moustache"],
  ["Jory", "Cutpurse", 2, 7, 9, 16, "Dagger", "1d4", "black hood"],
  ["Kess", "Beekeeper", 3, 10, 10, 12, "Staff", "1d4", "black curls"],
  ["Lorna", "Weaver", 1, 5, 9, 11, "Shears", "1d4", "grey bun"],

  ["Mab", "Fortune-teller", 2, 9, 9, 13, "Dagger", "1d4", "black long"],
  ["Ned", "Gravedigger", 5, 16, 13, 7, "Shovel", "1d4", "grey cap beard"],
  ["Orla", "Herder", 4, 12, 11, 12, "Crook", "1d4", "red curls"],
  ["Pim", "Cooper", 3, 10, 12, 10, "Crowbar", "1d4", "fair cropped"],

  ["Quill", "Scribe", 3, 10, 9, 11, "Penknife", "1d4", "grey cropped moustache"],
  ["Rosa", "Baker", 4, 13, 12, 9, "Rolling pin", "1d4", "brown bun"],
  ["Sim", "Turnip farmer", 2, 8, 11, 10, "Pitchfork", "1d8", "brown straw beard"],
  ["Tansy", "Squire", 6, 17, 14, 12, "Longsword", "1d8", "red braids"],
];

const PER_PLAYER = 4;

const MORE_VILLAGERS = [
  ["Ulla", "Miller", 3, 12, 12, 10, "Club", "1d4", "fair kerchief"],
  ["Vann", "Rat-catcher", 2, 9, 8, 14, "Club", "1d4", "black cap"],
  ["Wren", "Trapper", 4, 13, 10, 15, "Sling", "1d4", "brown long"],
  ["Yorick", "Jester", 1, 7, 9, 13, "Dart", "1d4", "red hood"],
  ["Zita", "Rope maker", 3, 11, 12, 11, "Knife", "1d4", "black braids"],
  ["Zoltan", "Ostler", 4, 14, 13, 9, "Staff", "1d4", "grey bald beard"],
];

export const VILLAGERS = [...ROWS, ...MORE_VILLAGERS].map(
  ([name, occupation, hp, sta, str, agl, weapon, damage, look], index) => ({
    ...{ name, occupation, hp, weapon, damage, look },
    scores: { sta, str, agl },
    seat: Math.floor(index / PER_PLAYER) % COLOURS.length,
    rank: index % PER_PLAYER,
  }),
);

export const PEASANTS = VILLAGERS.slice(0, ROWS.length);

export const BEASTMEN = 12;
