import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm } from "./terms.js";

/** Splits a formula into terms. `toRoll` makes a roll of the terms between brackets. */
export function parseFormula(formula, toRoll) {
  let rest = formula;
  const fail = () => {
    throw new Error(`The formula "${formula}" cannot be read at "${rest}".`);
  };
  function take(pattern) {
    const match = pattern.exec((rest = rest.trimStart()));
    if (match) rest = rest.slice(match[0].length);
    return match;
  }

  function bracketed(fn) {
    const rolls = [];
    do rolls.push(toRoll(expression()));
    while (fn && take(/^,/));
    if (!take(/^\)/)) fail();
    const sides = !fn && /^d\d/i.test(rest) && take(/^d(\d+)/i);
    if (sides) return new CONFIG.Dice.terms.d({ number: rolls[0].evaluateSync().total, faces: Number(sides[1]) });
    return new (fn ? FunctionTerm : ParentheticalTerm)({ fn, rolls });
  }

  function operand() {
    const dice = take(/^(\d*)d(\d+|%)([a-z][a-z\d<>=]*)?/i);
    if (dice) {
      const modifiers = dice[3]?.match(/[a-z]+[<>=]*\d*/gi) ?? [];
      const faces = dice[2] === "%" ? 100 : Number(dice[2]);
      return new CONFIG.Dice.terms.d({ number: Number(dice[1] || 1), faces, modifiers });
    }
    const number = take(/^(\d+(\.\d+)?|\.\d+)(?![\w.])/);
    if (number) return new NumericTerm({ number: number[0] });
    const opening = take(/^([a-z]\w*)?\(/i);
    return opening ? bracketed(opening[1]) : new StringTerm({ term: (take(/^[^\s()[\]{},+\-*/%]+/) ?? fail())[0] });
  }

  function expression() {
    const terms = [];
    do {
      // A run of signs, as in "1d20 + -1", is one operator.
      const product = terms.length > 0 && take(/^[*/%]/);
      const signs = take(/^[+-][\s+-]*/)?.[0];
      const sign = signs?.match(/-/g)?.length % 2 ? "-" : "+";
      if (product) terms.push(new OperatorTerm({ operator: product[0] }));
      const leads = product || !terms.length;
      const term = operand();
      if (leads && sign === "-" && term instanceof NumericTerm) term.number *= -1;
      else if (!leads || sign === "-") terms.push(new OperatorTerm({ operator: sign }));
      const flavor = take(/^\[([^\]]*)]/);
      if (flavor) term.options.flavor = flavor[1];
      terms.push(term);
    } while (/^\s*[+\-*/%]/.test(rest));
    return terms;
  }

  if (!formula.trim()) return [];
  const terms = expression();
  return rest.trim() ? fail() : terms;
}
