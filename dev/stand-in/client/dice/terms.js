const COMPARE = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const MOST_DICE = 999;

export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];
  static FLAVOR_REGEXP = /\[([^\]]+)]/g;
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  /** A die of a class that is not known comes back as the configured one. */
  static fromData(data) {
    const Term = TERMS[data.class] ?? CONFIG.Dice.terms.d;
    return Object.assign(new Term(data), { _evaluated: data.evaluated ?? true });
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  evaluate(options) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluate(options);
    this._evaluated = true;
    return this;
  }

  _evaluate() {}

  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(own),
    };
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  _evaluated = true;

  constructor(data) {
    super(data);
    this.operator = data.operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.operator;
  }

  evaluate() {
    return this;
  }
}

export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];

  constructor(data) {
    super(data);
    this.term = data.term;
  }

  get expression() {
    return this.term;
  }

  _evaluate() {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

const revive = (roll) => (roll instanceof Roll ? roll : Roll.fromData(roll));

/** `floor(1d6 / 2)`; with no `fn`, plain brackets. */
export class FunctionTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "rolls"];

  constructor(data) {
    super(data);
    Object.assign(this, { fn: data.fn ?? "", rolls: data.rolls.map(revive) });
  }

  get expression() {
    return `${this.fn}(${this.rolls.map((roll) => roll.formula).join(", ")})`;
  }

  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get isDeterministic() {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  get total() {
    return (this.fn ? Math[this.fn] : Number)(...this.rolls.map((roll) => roll.total));
  }

  _evaluate(options) {
    if (this.fn && typeof Math[this.fn] !== "function") throw new Error(`The function "${this.fn}" is not known.`);
    for (const roll of this.rolls) roll._evaluate(options);
  }
}

export class ParentheticalTerm extends FunctionTerm {
  get term() {
    return this.rolls[0].formula;
  }
}

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  /** A subclass's own modifiers, each with the name of its method. */
  static MODIFIERS = {};

  constructor(data = {}) {
    super(data);
    const { number = 1, faces = 6, modifiers = [], results = [] } = data;
    Object.assign(this, { number, faces, modifiers, results, _evaluated: results.length > 0 });
  }

  get number() {
    return this._number;
  }

  set number(number) {
    this._number = number;
  }

  get faces() {
    return this._faces;
  }

  set faces(faces) {
    this._faces = faces;
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  alter(multiply = 1, add = 0) {
    this.number = Math.round(this.number * multiply) + add;
    return this;
  }

  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  #roll({ minimize, maximize } = {}) {
    if (this.results.length >= MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} results`);
    this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
  }

  _evaluate(options) {
    while (this.results.length < this.number) this.#roll(options);
    for (const modifier of this.modifiers) this.#modify(modifier);
  }

  #modify(modifier) {
    const [, name, comparison, digits] = /^([a-z]+)([<>=]*)(\d*)$/i.exec(modifier);
    const amount = digits ? Number(digits) : undefined;
    const live = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
    const matches = (roll, target) => COMPARE[comparison || "="](roll.result, amount ?? target);
    const count = amount ?? 1;
    const spare = Math.max(0, live.length - count);
    const dropped = { k: [0, spare], kh: [0, spare], kl: [count], d: [0, count], dl: [0, count], dh: [spare] }[name];
    const method = this.constructor.MODIFIERS[name];
    if (method) this[method](modifier);
    else if (dropped)
      for (const roll of live.slice(...dropped)) Object.assign(roll, { active: false, discarded: true });
    else if (name === "min" || name === "max")
      for (const roll of live) roll.count = Math[name === "min" ? "max" : "min"](roll.result, amount);
    else if (name === "r") {
      for (const roll of live.filter((one) => matches(one, 1))) {
        Object.assign(roll, { active: false, rerolled: true });
        this.#roll();
      }
    } else if (name === "x") {
      for (const roll of this.results)
        if (roll.active && matches(roll, this.faces) && (roll.exploded = true)) this.#roll();
    } else throw new Error(`The stand-in does not model the dice modifier "${modifier}".`);
  }
}

export class Die extends DiceTerm {}

export const TERMS = {
  RollTerm,
  NumericTerm,
  OperatorTerm,
  StringTerm,
  FunctionTerm,
  ParentheticalTerm,
  DiceTerm,
  Die,
};
