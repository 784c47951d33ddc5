import { ALL, and, NONE, not, or } from "./sets.js";
import {
  fail,
  gather,
  isPossible,
  lift,
  merge,
  Mutable,
  only,
  split,
  trueIn,
  unsupported,
  whereSame,
  whereTrue,
} from "./values.js";

/** Items in order. Each has a cell, which says in which states it is present. */
class Collection extends Mutable {
  cells = [];

  constructor(items = []) {
    super();
    for (const item of items) this.append(item);
  }

  append(value) {
    this.cells.push({ value, where: this.changing });
  }

  each(act) {
    for (const cell of this.cells) only(cell.where, () => act(cell.value, cell));
  }

  /** Which item is the first to pass `test` differs between states. Gives each that may be, and where it is. */
  firsts(test) {
    const found = [];
    let anywhere = NONE;
    for (const cell of this.cells) {
      const open = and(cell.where, not(anywhere));
      const where = and(open, only(open, () => test(cell.value)) ?? NONE);
      if (!isPossible(where)) continue;
      found.push({ cell, where });
      anywhere = or(anywhere, where);
    }
    return { found, anywhere };
  }

  drop(found) {
    for (const { cell, where } of found) cell.where = and(cell.where, not(and(this.changing, where)));
  }
}

function firstOr(otherwise, { found, anywhere }, valueOf = (cell) => cell.value) {
  const first = gather(found.map(({ cell, where }) => ({ where, value: valueOf(cell) })));
  return isPossible(not(anywhere)) ? merge(anywhere, first, otherwise) : first;
}

function countOf(cells) {
  const plusOne = (count) => lift((number) => number + 1, [count]);
  return cells.reduce((count, { where }) => (isPossible(where) ? merge(where, plusOne(count), count) : count), 0);
}

export function eachOf(iterable, act) {
  split(iterable, (each) => (each instanceof Collection ? each.each(act) : fail()));
}

/** An Array. */
export class List extends Collection {
  static of(iterable) {
    const list = new List();
    eachOf(iterable, (item) => list.append(item));
    return list;
  }

  #placeOf(cell) {
    return countOf(this.cells.slice(0, this.cells.indexOf(cell)));
  }

  /** Counting is dear, so only a callback that asks for the index gets it. */
  #ask(callback, cell) {
    return callback.arity > 1 ? callback(cell.value, this.#placeOf(cell)) : callback(cell.value);
  }

  #pick(keep) {
    const list = new List();
    this.each((value, cell) => {
      const where = keep(cell);
      if (isPossible(where)) list.cells.push({ value, where: and(cell.where, where) });
    });
    return list;
  }

  #passing(test) {
    if (test.arity > 1) unsupported("An index in a search");
    return this.firsts((item) => whereTrue(test(item)));
  }

  get length() {
    return countOf(this.cells);
  }

  item(index) {
    return this.#pick((cell) => whereSame(this.#placeOf(cell), index)).shift();
  }

  at(index) {
    return this.item(lift((place, length) => (place < 0 ? place + length : place), [index, this.length]));
  }

  push(...items) {
    for (const item of items) this.append(item);
  }

  shift() {
    const first = this.firsts(() => ALL);
    this.drop(first.found);
    return firstOr(undefined, first);
  }

  splice(start, ...rest) {
    if (start !== 0 || rest.length > 0) unsupported("Any splice but splice(0)");
    const taken = List.of(this);
    this.drop(this.cells.map((cell) => ({ cell, where: ALL })));
    return taken;
  }

  slice(start, end = Infinity) {
    const inRange = (place, from, to, length) => [...Array(length).keys()].slice(from, to).includes(place);
    return this.#pick((cell) => whereTrue(lift(inRange, [this.#placeOf(cell), start, end, this.length])));
  }

  find(test) {
    return firstOr(undefined, this.#passing(test));
  }

  findIndex(test) {
    return firstOr(-1, this.#passing(test), (cell) => this.#placeOf(cell));
  }

  indexOf(item) {
    return this.findIndex((each) => trueIn(whereSame(each, item)));
  }

  some(test) {
    return trueIn(this.#passing(test).anywhere);
  }

  includes(item) {
    return this.some((each) => trueIn(whereSame(each, item)));
  }

  every(test) {
    return trueIn(not(this.#pick((cell) => not(whereTrue(this.#ask(test, cell)))).firsts(() => ALL).anywhere));
  }

  forEach(act) {
    this.each((_, cell) => this.#ask(act, cell));
  }

  filter(test) {
    return this.#pick((cell) => whereTrue(this.#ask(test, cell)));
  }

  map(change) {
    const list = new List();
    this.each((_, cell) => list.cells.push({ value: this.#ask(change, cell), where: cell.where }));
    return list;
  }

  flatMap(change) {
    const list = new List();
    const add = (item) => list.append(item);
    this.map(change).each((result) => split(result, (each) => (each instanceof List ? each.each(add) : add(each))));
    return list;
  }

  /** An item gets a cell in each place that it may come to. */
  toSorted(compare) {
    const sorted = new List();
    this.each((value, { where }) => {
      const { found, anywhere } = sorted.firsts((other) =>
        whereTrue(lift((order) => order < 0, [compare(value, other)])),
      );
      for (const later of found) {
        sorted.cells.splice(sorted.cells.indexOf(later.cell), 0, { value, where: and(where, later.where) });
      }
      if (isPossible(not(anywhere))) sorted.cells.push({ value, where: and(where, not(anywhere)) });
    });
    return sorted;
  }

  sort(compare) {
    const sorted = this.toSorted(compare);
    if (this.changing !== ALL) unsupported("Sorting a list in only some of its states");
    this.cells = sorted.cells;
    return this;
  }
}

/** A Set. */
export class UniqueList extends Collection {
  get size() {
    return countOf(this.cells);
  }

  has(item) {
    return trueIn(this.firsts((each) => whereSame(each, item)).anywhere);
  }

  add(item) {
    only(not(whereTrue(this.has(item))), () => this.append(item));
    return this;
  }
}

const halvesOf = (entry) => entry.cells.map(({ value }) => value);

/** A Map. Its items are lists of a key and a value. */
export class Lookup extends Collection {
  #entriesFor(key) {
    return this.firsts((entry) => whereSame(halvesOf(entry)[0], key));
  }

  has(key) {
    return trueIn(this.#entriesFor(key).anywhere);
  }

  get(key) {
    return firstOr(undefined, this.#entriesFor(key), ({ value }) => halvesOf(value)[1]);
  }

  set(key, value) {
    const { found, anywhere } = this.#entriesFor(key);
    for (const { cell, where } of found) {
      const [itsKey, old] = halvesOf(cell.value);
      cell.value = new List([itsKey, merge(and(this.changing, where), value, old)]);
    }
    only(not(anywhere), () => this.append(new List([key, value])));
    return this;
  }

  delete(key) {
    const { found, anywhere } = this.#entriesFor(key);
    this.drop(found);
    return trueIn(anywhere);
  }
}
