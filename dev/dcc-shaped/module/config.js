import { isCurrent } from "./release.js";

const MODIFIER_BY_SCORE = [-4, -4, -3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6];

export const DCC = {
  abilities: {
    str: "DCC.AbilityStr",
    agl: "DCC.AbilityAgl",
    sta: "DCC.AbilitySta",
    per: "DCC.AbilityPer",
    int: "DCC.AbilityInt",
    lck: "DCC.AbilityLck",
  },
  abilityModifiers: { ...MODIFIER_BY_SCORE },
  DICE_CHAIN: [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30],
};

export const modifierOf = (score) => MODIFIER_BY_SCORE.at(Math.max(0, Math.min(score, MODIFIER_BY_SCORE.length - 1)));

export const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

/** Moves a die along the dice chain: one step down from 1d20 is 1d16. */
export function stepDie(formula, steps) {
  return formula.replace(/(?<=d)\d+/, (faces) => {
    const link = DCC.DICE_CHAIN.indexOf(Number(faces));
    return link < 0 ? faces : (DCC.DICE_CHAIN[link + steps] ?? faces);
  });
}

const STATUSES = [
  "armor-seized",
  "battle-rage",
  "disarmed",
  "grip-disrupted",
  "kneecapped",
  "off-balance",
  "stumbling",
  "turtled",
  "weapon-tangled-armor",
  "weapon-damaged",
];
const NEWER_STATUSES = { dying: "icons/svg/blood.svg", groggy: "icons/svg/daze.svg" };

export const statusEffect = (id) => ({
  id,
  name: `DCC.Status.${id}`,
  img: NEWER_STATUSES[id] ?? `systems/dcc/icons/${id}.svg`,
});

export function addStatuses() {
  const ids = isCurrent() ? [...STATUSES, ...Object.keys(NEWER_STATUSES)] : STATUSES;
  // DCC replaces the list, so a reference kept from before `ready` goes stale.
  CONFIG.statusEffects = CONFIG.statusEffects.concat(ids.map(statusEffect));
}
