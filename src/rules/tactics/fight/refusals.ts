/** Each has a message under TACTICS.Refusal. Those raised with `stop` are only warnings for a GM. */
export const REFUSALS = [
  "badCommand",
  "tooLarge",
  "wrongDice",
  "stale",
  "repeated",
  "gmOnly",
  "notYours",
  "notInFight",
  "noSheet",
  "template",
  "benched",
  "defeated",
  "notBegun",
  "nothingEarlier",
  "hostKeepsOrder",
  "orderIsOurs",
  "mixedSides",
  "nobodyNamed",
  "nobodyActing",
  "turnUnderWay",
  "notYourSide",
  "alreadyActed",
  "surprised",
  "notOneActivation",
  "notYourTurn",
  "noActionsLeft",
  "oneActionPerActivation",
  "oneAttackOnly",
  "needsBothActions",
  "unknownPower",
  "expended",
  "cannotPay",
  "noTrigger",
  "offerGone",
  "rollGone",
  "noTarget",
  "tooManyTargets",
  "wrongTarget",
  "targetBenched",
  "targetDefeated",
  "outOfRange",
  "unknownZone",
  "zoneNeeded",
  "notNear",
  "immobilized",
  "unknownRefill",
  "unknownResource",
  "nothingToRestore",
  "overMaximum",
  "slotsFull",
  "notDefeated",
  "outOfTheFight",
  "statusGone",
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Thrown by a rule to refuse a command. `play` catches it and discards the draft. */
export class Refused extends Error {
  constructor(readonly reason: Refusal) {
    super(reason);
  }
}

export function refuse(reason: Refusal): never {
  throw new Refused(reason);
}
