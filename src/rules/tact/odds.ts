import { DOOR_DIE, survivalOdds } from "./door";
import type { Character } from "./fight";
import { actorStateOf, type View } from "./game";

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
