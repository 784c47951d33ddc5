import type { Luck } from "./snapshot";

// R41: the arithmetic of burning Luck, which is the same in a fight and after it.

/** What one payer can burn. Each point of Fleeting Luck lowers the die by 1, whoever spends it. */
export interface Purse extends Pick<Luck, "points" | "worth"> {
  fleeting: number;
}

export const EMPTY_PURSE: Purse = { fleeting: 0, points: 0, worth: 1 };

/** The most that a purse could lower a die by. */
export const reachOf = ({ fleeting, points, worth }: Purse) =>
  fleeting + points * (typeof worth === "number" ? worth : worth.faces);

/** How far a failed roll must be lowered. A 1 survives whatever the score (R21). */
export const shortfallOf = (die: number, score: number) => Math.ceil(die - Math.max(1, score));

/** An ally may pay part, if the character's own Luck could cover the rest. */
export const mayPayPart = (short: number, ally: Purse, own: Purse) =>
  reachOf(ally) > 0 && reachOf(ally) + reachOf(own) >= short;

export interface Burn {
  fleeting: number;
  points: number;
  dice: number[];
  lowered: number;
  /** `short` means that it was not enough, and that someone else's Luck could still be. */
  result: "saved" | "short" | "dies";
}

/**
 * Burns the least that saves: Fleeting Luck, and then a point at a time. `help` is the most that anyone else could add.
 * A thief stops once the roll is out of reach, since rolling the body is a Luck check.
 */
export function burn(purse: Purse, short: number, help: number, roll: (faces: number) => number): Burn {
  const { worth } = purse;
  const fleeting = Math.min(purse.fleeting, short);
  const dice: number[] = [];
  let [points, lowered] = [0, fleeting];
  const isInReach = () => lowered + reachOf({ fleeting: 0, points: purse.points - points, worth }) + help >= short;
  for (; lowered < short && points < purse.points && isInReach(); points += 1) {
    const by = typeof worth === "number" ? worth : roll(worth.faces);
    if (typeof worth !== "number") dice.push(by);
    lowered += by;
  }
  return { fleeting, points, dice, lowered, result: lowered >= short ? "saved" : isInReach() ? "short" : "dies" };
}
