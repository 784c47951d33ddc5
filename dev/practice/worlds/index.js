/** Each practice world, by the name that WORLD takes, with the file whose `describeWorld(draw)` says what `seed` puts in it. */
export const WORLDS = {
  funnel: () => import("./funnel.js"),
  levelled: () => import("./levelled.js"),
  phased: () => import("./phased.js"),
  popcorn: () => import("./popcorn.js"),
  "popcorn-funnel": () => import("./popcorn-funnel.js"),
  adventure: () => import("./adventure.js"),
  empty: null,
};
