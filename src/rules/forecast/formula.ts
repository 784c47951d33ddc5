import { averageDice, type Dice } from "./dice";

/** A parsed dice formula. Foundry's Roll is thousands of times too slow for a forecast. */
export type Formula = (dice: Dice) => number;

export const FORMULA_LIMITS = { length: 200, dice: 200, faces: 1_000_000 } as const;

export class FormulaError extends RangeError {
  constructor(readonly formula: string) {
    super(`Cannot read the formula "${formula}"`);
  }
}

const DICE = /^(\d*)d(\d+)((?:(?:k[hl]?|d[hl])\d*|(?:min|max|r<=|r<|r=?)\d+)*)/;
const MODIFIER = /(k[hl]?|d[hl]|min|max|r<=|r<|r=?)(\d*)/g;

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["round", Math.round],
  ["abs", Math.abs],
  ["min", Math.min],
  ["max", Math.max],
]);

type Operator = (left: Formula, right: Formula) => Formula;

const OPERATORS: Record<string, Operator> = {
  "+": (left, right) => (dice) => left(dice) + right(dice),
  "-": (left, right) => (dice) => left(dice) - right(dice),
  "*": (left, right) => (dice) => left(dice) * right(dice),
  "/": (left, right) => (dice) => left(dice) / right(dice),
};

/** Foundry's dice modifiers: keep, drop, floor, cap and reroll once. */
function modified(rolls: number[], name: string, count: number, reroll: () => number): number[] {
  if (name === "min" || name === "max") return rolls.map((roll) => (name === "min" ? Math.max : Math.min)(roll, count));
  if (name.startsWith("r")) {
    const isLow = (roll: number) => (name.includes("<") && roll < count) || (name !== "r<" && roll === count);
    return rolls.map((roll) => (isLow(roll) ? reroll() : roll));
  }
  const sorted = rolls.sort((a, b) => (name.endsWith("l") ? a - b : b - a));
  return name.startsWith("k") ? sorted.slice(0, count) : sorted.slice(count);
}

function diceTerm(count: number, faces: number, modifiers: string): Formula {
  const steps = [...modifiers.matchAll(MODIFIER)].map(([, name = "", number]) => ({ name, by: Number(number || 1) }));
  if (steps.length > 0) {
    return (dice) => {
      const roll = () => dice(faces);
      const kept = steps.reduce(
        (rolls, { name, by }) => modified(rolls, name, by, roll),
        Array.from({ length: count }, roll),
      );
      return kept.reduce((sum, each) => sum + each, 0);
    };
  }
  return (dice) => {
    let sum = 0;
    for (let die = 0; die < count; die += 1) sum += dice(faces);
    return sum;
  };
}

/** Reads numbers, dice, `+ - * /`, brackets and `FUNCTIONS`, and skips `[labels]`. Throws a FormulaError otherwise. */
export function parseFormula(source: string | number): Formula {
  if (typeof source === "number") return () => source;
  const fail = (): never => {
    throw new FormulaError(source.slice(0, FORMULA_LIMITS.length));
  };
  if (source.length > FORMULA_LIMITS.length) fail();
  let rest = source.replace(/\[[^\]]*\]/g, " ").toLowerCase();
  let diceSeen = 0;

  function take(pattern: RegExp): string[] | null {
    rest = rest.trimStart();
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  }

  function chain(operator: RegExp, operand: () => Formula): Formula {
    let formula = operand();
    for (let match = take(operator); match; match = take(operator)) {
      formula = (OPERATORS[match[0] ?? ""] ?? fail)(formula, operand());
    }
    return formula;
  }

  const sum = () => chain(/^[+-]/, () => chain(/^[*/]/, term));

  function brackets(name: string): Formula {
    const first = sum();
    const values = [first];
    while (name.startsWith("m") && take(/^,/)) values.push(sum());
    if (!take(/^\)/)) fail();
    if (name === "") return first;
    const apply = FUNCTIONS.get(name) ?? fail();
    return (dice) => apply(...values.map((value) => value(dice)));
  }

  function term(): Formula {
    if (take(/^\+/)) return term();
    if (take(/^-/)) {
      const value = term();
      return (dice) => -value(dice);
    }
    const [, count, faces, modifiers = ""] = take(DICE) ?? [];
    if (faces !== undefined) {
      diceSeen += Number(count || 1);
      if (diceSeen > FORMULA_LIMITS.dice || Number(faces) < 1 || Number(faces) > FORMULA_LIMITS.faces) fail();
      return diceTerm(Number(count || 1), Number(faces), modifiers);
    }
    const [number] = take(/^\d*\.?\d+/) ?? [];
    return number === undefined ? brackets(take(/^([a-z]*)\(/)?.[1] ?? fail()) : parseFormula(Number(number));
  }

  const formula = sum();
  return rest.trim() === "" && Number.isFinite(formula(averageDice)) ? formula : fail();
}
