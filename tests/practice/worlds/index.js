/** Each practice world, by the name that WORLD takes, with the file whose `seed(gm)` fills it. */
export const WORLDS = {
  funnel: () => import("./funnel.js"),
  empty: null,
};
