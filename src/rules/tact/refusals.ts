/** Rules of the game. They stop a player and only warn the GM (R17). */
export const RULES = [
  "notYourTurn",
  "alreadyActed",
  "owesRoll",
  "finalCharacter",
  "replacementTapped",
  "noFreePick",
  "attackerNotActive",
  "targetNotActive",
  "targetDeciding",
  "healNotActive",
] as const;

/** Refusals that apply to the GM too. */
export const IMPOSSIBLE = [
  "notInFight",
  "notYours",
  "gmOnly",
  "notActive",
  "noSpare",
  "replacementGone",
  "replacementNotYours",
  "replacementNotPassive",
  "alreadyWaiting",
  "notWaiting",
  "notAtDoor",
  "noRollOwed",
  "noThreat",
  "noHp",
  "blankHp",
  "tooManyHits",
  "alreadyOffered",
  "noOffer",
  "surrenderOwesRoll",
  "alreadyDead",
  "notTapped",
  "notAFoe",
  "foesOnly",
  "actsAlongside",
  "badPartner",
  "noMoraleCheck",
  "nobodyToFlee",
  "surpriseOver",
  "answerLuckFirst",
  "noFailedRoll",
  "notEnoughLuck",
  "cannotShareLuck",
  "rosterChanged",
  "nothingToUndo",
] as const;

export type Refusal = (typeof RULES)[number] | (typeof IMPOSSIBLE)[number];

export const onlyWarnsGM = (refusal: Refusal) => RULES.some((rule) => rule === refusal);
