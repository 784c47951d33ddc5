import { DOOR_DIE, doorResult, survivalOdds } from "./door";
import type { Character } from "./fight";
import { actorStateOf, type View } from "./game";
import { type Purse, shortfallOf } from "./luck";

const RALLIES = 1 / DOOR_DIE;

/**
 * The chance, from 0 to 1, of surviving this many hits at 0 HP. After a 1, the next hit needs no roll (R19).
 * `afterLastRally` is the chance of surviving whatever follows a 1 on the last roll.
 */
export function chanceToSurvive(score: number, hits: number, afterLastRally = 1): number {
  const stands = survivalOdds(score) / 100 - RALLIES;
  let [withTwoFewer, withOneFewer] = [afterLastRally, 1];
  for (let hit = 0; hit < hits; hit += 1) {
    [withTwoFewer, withOneFewer] = [withOneFewer, RALLIES * withTwoFewer + stands * withOneFewer];
  }
  return withOneFewer;
}

const scoreOf = (view: View, character: Character) => actorStateOf(view, character).score ?? 0;

/** R20: the chance of surviving the held hits and any rolls already owed. */
export const chanceWithHeldHits = (view: View, character: Character) =>
  chanceToSurvive(scoreOf(view, character), character.owedRolls + character.held.length);

/**
 * The chance of surviving `rolls` rolls while other hits are held.
 * A 1 on the last roll heals, which lands those (R20).
 */
function chanceWhileHolding(view: View, character: Character, rolls: number): number {
  const score = scoreOf(view, character);
  return chanceToSurvive(score, rolls, chanceToSurvive(score, character.held.length - 1));
}

export const chanceOfOwedRolls = (view: View, character: Character) =>
  chanceWhileHolding(view, character, character.owedRolls);

/** T7: the chance of living to tap out, if every blow that is aimed at them hits. */
export const chanceToTapOut = (view: View, character: Character) =>
  chanceWhileHolding(view, character, character.owedRolls + character.threats);

/** The chance of living through Stand or Switch-Out, if every blow that is aimed at them hits too. */
export const chanceWithAllHits = (view: View, character: Character) =>
  chanceToSurvive(scoreOf(view, character), character.owedRolls + character.held.length + character.threats);

/**
 * R41: the chance of surviving this many hits at 0 HP, for someone who burns Luck whenever a roll fails.
 * `owed` is the shortfall of a roll that has already failed.
 */
export function chanceWithLuck(score: number, hits: number, purse: Purse, owed = 0): number {
  const { worth } = purse;
  const lowerings = typeof worth === "number" ? [worth] : Array.from({ length: worth.faces }, (_, face) => face + 1);
  const mean = (chances: number[]) => chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
  const known = new Map<string, number>();

  /** `short` is what is left to pay for the last roll, before `left` more hits. */
  function chance(left: number, short: number, fleeting: number, points: number): number {
    if (short <= 0 && left <= 0) return 1;
    const key = [left, Math.max(0, short), fleeting, points].join();
    const result = known.get(key) ?? (short > 0 ? paying : rolling)(left, short, fleeting, points);
    known.set(key, result);
    return result;
  }
  const paying: typeof chance = (left, short, fleeting, points) => {
    if (fleeting > 0) return chance(left, short - fleeting, Math.max(0, fleeting - short), points);
    return points > 0 ? mean(lowerings.map((by) => chance(left, short - by, 0, points - 1))) : 0;
  };
  const rolling: typeof chance = (left, _short, fleeting, points) =>
    mean(
      Array.from({ length: DOOR_DIE }, (_, index) => {
        const [die, result] = [index + 1, doorResult(index + 1, score)];
        if (die === DOOR_DIE) return 0;
        const short = result === "dies" ? shortfallOf(die, score) : 0;
        return chance(left - (result === "rallies" ? 2 : 1), short, fleeting, points);
      }),
    );
  return chance(hits, owed, purse.fleeting, purse.points);
}
