import * as v from "valibot";
import { readingOf } from "../../../src/rules/forecast/from-fight";
import { PlainTable, tableFrom } from "../../../src/rules/forecast/plain";
import { Run } from "../../../src/rules/forecast/run";

export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export const fighter = (changes = {}) => ({ hp: 4, ac: 11, attack: 0, damage: "1d4", initiative: 0, ...changes });

export const many = (count, changes?) => Array.from({ length: count }, () => fighter(changes));

export const tableOf = (plain) => finish(tableFrom(v.parse(PlainTable, plain)));

export const forecastOf = (table, fights = 4000, seed = 1) => finish(new Run(table, fights, seed).play());

export const club = (attack = {}, more = {}) => ({
  ...{ name: "Club", equipped: true, attacks: [{ attack: 0, damage: "1d4", ...attack }] },
  ...more,
});

/** Reads a fight from the rules' test builder. Everyone has AC 11 and a club, unless `sheets` says otherwise. */
export function readingFrom(view, sheets = {}, source = {}) {
  const sheetOf = (id) => ({ ac: 11, initiative: "0", weapons: [club()], ...sheets[id] });
  return finish(readingOf({ view, begun: true, tact: true, withHidden: true, sheetOf, ...source }));
}

/** Every way that the dice can fall for `roll`, as a map from each result to its chance. */
export function chancesOf(roll) {
  const chances = new Map();
  const pending = [[]];
  for (let fixed = pending.pop(); fixed; fixed = pending.pop()) {
    const shown = [];
    let chance = 1;
    const result = roll((faces) => {
      const known = fixed[shown.length];
      if (!known) for (let face = 2; face <= faces; face += 1) pending.push([...shown, face]);
      chance /= faces;
      shown.push(known ?? 1);
      return known ?? 1;
    });
    chances.set(result, (chances.get(result) ?? 0) + chance);
  }
  return chances;
}

export const meanOf = (roll) => [...chancesOf(roll)].reduce((sum, [result, chance]) => sum + result * chance, 0);
