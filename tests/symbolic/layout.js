import {
  allOf,
  and,
  anyOf,
  contains,
  either,
  ignoringFirst,
  memberOf,
  NONE,
  not,
  sizeOf,
  withBit,
  within,
} from "./sets.js";
import { casesOf, varying } from "./values.js";

const [BEFORE, AFTER] = [0, 1];

function whereHolds({ values, bits }, value, shift = BEFORE) {
  const code = values.indexOf(value);
  if (code < 0) return NONE;
  return allOf(bits.map((bit, nth) => ((code >> nth) & 1 ? withBit(bit + shift) : not(withBit(bit + shift)))));
}

/** Gives some bits to each die that a move may use, and to each field of a state. */
export class Layout {
  #length = 0;

  /** `dice` lists the faces of each die. `fields` is a list of names and the values that each may have. */
  constructor(dice, fields) {
    const allot = (values) => {
      const length = Math.ceil(Math.log2(values.length));
      return { values, bits: Array.from({ length }, () => (this.#length += 2) - 2) };
    };
    this.dice = dice.map(allot);
    this.fields = fields.map(([name, values]) => ({ name, ...allot(values) }));
  }

  everyField = (where) => allOf(this.fields.map(where));
  everyState = () => this.everyField((field) => anyOf(field.values.map((each) => whereHolds(field, each))));
  just = (state) => this.everyField((field) => whereHolds(field, state[field.name]));
  leadingTo = (state) => this.everyField((field) => whereHolds(field, state[field.name], AFTER));

  /** The steps after which `field` holds `value`. */
  becoming = (field, value) =>
    anyOf([...casesOf(value)].map(([each, where]) => and(where, whereHolds(field, each, AFTER))));

  staying = ({ bits }) =>
    allOf(bits.map((bit) => either(withBit(bit), withBit(bit + AFTER), not(withBit(bit + AFTER)))));

  /** One state that stands for all of `scope`. What holds throughout `scope` is then plainly true, and costs nothing. */
  anyState(scope) {
    const valueOf = (field) => varying(field.values.map((each) => [each, within(whereHolds(field, each), scope)]));
    return Object.fromEntries(this.fields.map((field) => [field.name, valueOf(field)]));
  }

  anyDice = () => this.dice.map((die) => varying(die.values.map((face) => [face, whereHolds(die, face)])));

  whateverTheDice = (set) => ignoringFirst(this.fields[0].bits[0], set);

  /** Where `steps` lead from one state, with one fall of the dice. Null if nowhere. */
  after(steps, state, dice) {
    const fall = allOf(this.dice.map((die, nth) => whereHolds(die, dice[nth])));
    const step = and(steps, and(fall, this.just(state)));
    return step === NONE ? null : this.pick(step, () => false, AFTER).state;
  }

  count(states) {
    return sizeOf(
      states,
      this.fields.flatMap(({ bits }) => bits),
    );
  }

  /** One of `set`: a state, and a fall of the dice. */
  pick(set, coin = () => false, when = BEFORE) {
    const member = memberOf(set, this.#length, coin);
    const read = ({ values, bits }, shift) =>
      values[bits.reduce((code, bit, nth) => code | (member[bit + shift] << nth), 0)];
    return {
      state: Object.fromEntries(this.fields.map((field) => [field.name, read(field, when)])),
      dice: this.dice.map((die) => read(die, BEFORE)),
      isIn: (other) => contains(other, member),
    };
  }
}
