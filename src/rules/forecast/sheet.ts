import { type Attack, strikeOf, worthOf } from "./attack";
import { FormulaError } from "./formula";
import { FORECAST_LIMITS } from "./plain";
import type { Strike, Table } from "./table";

/** One way to spend a turn: a weapon, with an attack for each action die or hand. */
export interface Weapon {
  name: string;
  equipped: boolean;
  attacks: Attack[];
}

/** What a forecast reads from a sheet, besides what TACT's rules read. Null is for what the sheet does not say. */
export interface FighterSheet {
  ac: number | null;
  /** The whole roll, such as "1d20+2". */
  initiative: string | null;
  weapons: Weapon[];
  /** Lost before HP: temporary HP, or Tactics' Endurance. */
  extraHp?: number;
  casts?: boolean;
  /** Has special abilities that are only words. */
  special?: boolean;
  /** With Tactics: used in place of the weapons. `source` is what they were made from, to tell when it changes. */
  powers?: { names: string[]; arm: () => Strike[]; source: unknown };
  /** With Tactics: what Escalation adds to their attack rolls. */
  bonusIn?: (round: number) => number;
  /** With Tactics' own rounds: whether they have had this round's turn. */
  acted?: boolean;
}

/** What Tactics changes in a forecast. */
export interface Amendment {
  alternate: Table["alternate"];
  amend(character: string, sheet: FighterSheet): FighterSheet;
}

/** Something that the forecast could not read, or did not play, for one character. */
export interface Note {
  kind:
    | "noHp"
    | "noAc"
    | "noAttack"
    | "formula"
    | "noDamage"
    | "unequipped"
    | "noInitiative"
    | "unseated"
    | "helpless"
    | "partnerOut"
    | "hiddenCounted"
    | "hiddenLeftOut"
    | "casts"
    | "special";
  character: string;
  /** The formula, or the weapon's name. */
  detail?: string;
}

export type Report = (kind: Note["kind"], detail?: string) => void;

/** Gives undefined, and reports the formula, if `read` meets one that cannot be parsed. */
export function unlessUnreadable<Value>(report: Report, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    report("formula", error.formula);
    return undefined;
  }
}

const dealsNothing = ({ damage }: Attack) => ["", "0"].includes(String(damage).trim());

/** The equipped weapon that does most against this AC. With none equipped, the best that they carry. */
export function bestWeapon(weapons: readonly Weapon[], ac: number, report: Report): Weapon | undefined {
  const best = (among: readonly Weapon[]) =>
    among
      .flatMap(({ attacks, ...weapon }) => {
        const used = attacks.slice(0, FORECAST_LIMITS.attacks);
        if (used.length === 0 || used.some(dealsNothing)) {
          report("noDamage", weapon.name);
          return [];
        }
        const worth = unlessUnreadable(report, () => used.reduce((sum, attack) => sum + worthOf(attack, ac), 0));
        return worth === undefined ? [] : { weapon: { ...weapon, attacks: used }, worth };
      })
      .sort((a, b) => b.worth - a.worth)[0]?.weapon;
  const weapon = best(weapons.filter(({ equipped }) => equipped)) ?? best(weapons.filter(({ equipped }) => !equipped));
  if (weapon && !weapon.equipped) report("unequipped", weapon.name);
  return weapon;
}

export function strikesWith({ attacks }: Weapon, bonusIn: FighterSheet["bonusIn"]): Strike[] {
  const strikes = attacks.map(strikeOf);
  if (!bonusIn) return strikes;
  return strikes.map(
    (strike) =>
      (dice, { id, hp, ac }, round) =>
        strike(dice, { id, hp, ac: ac - bonusIn(round) }, round),
  );
}
