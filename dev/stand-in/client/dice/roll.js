import { applyVisibility } from "../documents/chat-message.js";
import { host } from "../host.js";
import { escapeHTML, getProperty } from "../utils.js";
import { parseFormula } from "./parse.js";
import { DiceTerm, NumericTerm, OperatorTerm, RollTerm, StringTerm } from "./terms.js";

function totalOf(terms) {
  const addends = [];
  let [sign, product] = [1, null];
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") product = term.operator;
      continue;
    }
    const [left, right] = [product ? addends.pop() : 1, sign * term.total];
    addends.push(product === "/" ? left / right : product === "%" ? left % right : left * right);
    [sign, product] = [1, null];
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}

export class Roll {
  _evaluated = false;
  _total;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("The formula of a Roll must be a string.");
    Object.assign(this, { data, options, terms: this.constructor.parse(formula, data) });
    this.resetFormula();
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static parse(formula = "", data = {}) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }), (terms) => Roll.fromTerms(terms));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]*\w)/g, (match, path) =>
      String(getProperty(data, path) ?? missing ?? match).trim(),
    );
  }

  static getFormula(terms) {
    return terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  /** The parser leaves no string terms to join. */
  static simplifyTerms(terms) {
    return terms;
  }

  static safeEval(expression) {
    const terms = String(expression).trim() && new Roll(String(expression)).evaluateSync().terms;
    if (!terms) throw new Error(`Roll.safeEval produced a non-numeric result from expression "${expression}"`);
    return totalOf(terms);
  }

  static validate(formula) {
    try {
      return !!new Roll(formula.replace(/@[\w.-]+/g, "1"))._evaluate({ minimize: true });
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options) {
    const roll = Object.assign(new this("", {}, options), { terms });
    if (terms.length && terms.every((term) => term._evaluated))
      Object.assign(roll, { _evaluated: true, _total: totalOf(terms) });
    roll.resetFormula();
    return roll;
  }

  static fromData(data) {
    const cls = [this, ...CONFIG.Dice.rolls].find(({ name }) => name === data.class);
    if (!cls) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const state = {
      terms: data.terms.map(RollTerm.fromData),
      _formula: data.formula,
      _total: data.total,
      _evaluated: data.evaluated,
    };
    return Object.assign(new cls("", {}, data.options), state);
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map((term) => term.total).join(" ");
  }

  get dice() {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? [term] : (term.dice ?? [])));
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  clone() {
    return new this.constructor(this._formula, this.data, { ...this.options });
  }

  _evaluate(options) {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    return Object.assign(this, { _evaluated: true, _total: totalOf(this.terms) });
  }

  async evaluate(options) {
    // The total is not there until the promise has been awaited.
    await undefined;
    return this._evaluate(options);
  }

  /** With `strict: false`, dice and unknown words count as 0. */
  evaluateSync(options = {}) {
    const isKnown = (term) => term.isDeterministic && !(term instanceof StringTerm);
    if (options.strict === false && !options.minimize && !options.maximize && !this.terms.every(isKnown)) {
      const known = this.terms.map((term) => (isKnown(term) ? term : new NumericTerm({ number: 0 })));
      return Object.assign(this, { _evaluated: true, _total: Roll.fromTerms(known)._evaluate().total });
    }
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this._evaluate(options);
  }

  roll(options) {
    return this.evaluate(options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  async render({ flavor, isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this._formula), this.total];
    const heading = flavor && !isPrivate ? `<div class="dice-flavor">${flavor}</div>` : "";
    const result = `<div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4>`;
    return `<div class="dice-roll">${heading}<div class="dice-result">${result}</div></div>`;
  }

  toAnchor({ attrs = {}, dataset = {}, classes = [], label = this.total } = {}) {
    const anchor = document.createElement("a");
    anchor.setAttribute("class", ["inline-roll", "inline-result", ...classes].join(" "));
    for (const [name, value] of Object.entries(attrs)) anchor.setAttribute(name, value);
    Object.assign(anchor.dataset, { roll: encodeURIComponent(JSON.stringify(this)) }, dataset);
    anchor.innerHTML = `<i class="fa-solid fa-dice-d20"></i>${escapeHTML(label)}`;
    return anchor;
  }

  async toMessage(data = {}, { rollMode, messageMode, create = true } = {}) {
    if (!this._evaluated) await this.evaluate();
    const message = {
      author: game.user.id,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...data,
      rolls: [this],
    };
    applyVisibility(message, (host.version >= 14 && messageMode) || rollMode);
    const cls = CONFIG.ChatMessage.documentClass;
    return create ? cls.create(message) : new cls(message).toObject();
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
