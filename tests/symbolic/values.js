import { ALL, and, either, NONE, not, or, overlap } from "./sets.js";

export function unsupported(what) {
  throw new Error(`${what} is not supported in tests/symbolic`);
}

/** A value that differs between states: each thing it may be, and the set of states in which it is that. */
export class Varying extends Map {}

export const casesOf = (value) => (value instanceof Varying ? value : [[value, ALL]]);

/** `cases` must part all states between them. */
export function varying(cases) {
  const value = new Varying();
  for (const [each, where] of cases) if (where !== NONE) value.set(each, or(value.get(each) ?? NONE, where));
  return value.size === 1 ? value.keys().next().value : value;
}

export const whereIs = (value, each) =>
  value instanceof Varying ? (value.get(each) ?? NONE) : value === each ? ALL : NONE;

export function whereTrue(value) {
  let found = NONE;
  for (const [each, where] of casesOf(value)) if (each) found = or(found, where);
  return found;
}

export function whereSame(a, b) {
  let found = NONE;
  for (const [each, where] of casesOf(a)) found = or(found, and(where, whereIs(b, each)));
  return found;
}

/** `a` inside `where`, and `b` outside it. */
export function merge(where, a, b) {
  if (where === ALL || a === b) return a;
  if (where === NONE) return b;
  const all = new Set([...casesOf(a), ...casesOf(b)].map(([each]) => each));
  return varying([...all].map((each) => [each, either(where, whereIs(a, each), whereIs(b, each))]));
}

/** One value from several, each of which holds in its own states. In any other state it is the first. */
export const gather = (parts) => parts.reduce((rest, { where, value }) => merge(where, value, rest), parts[0]?.value);

export const trueIn = (where) => merge(where, true, false);

/** The states that the code now running is reached in, and those in which something has been thrown. */
export const now = { running: ALL, thrown: NONE };

export const isPossible = (where) => overlap(now.running, where);

/** Counts the running states as having thrown. What the code goes on to do in them no longer matters. */
export function fail() {
  now.thrown = or(now.thrown, now.running);
}

/** Runs `act` in those of the running states that are in `where`, if there are any. */
export function only(where, act) {
  const outer = now.running;
  now.running = and(outer, where);
  const result = now.running === NONE ? undefined : act();
  now.running = outer;
  return result;
}

export function branch(where, inside, outside) {
  if (!isPossible(where)) return outside();
  if (!isPossible(not(where))) return inside();
  return merge(where, only(where, inside), only(not(where), outside));
}

/** Runs `act` on each thing that `value` may be, in the states where it is that. */
export function split(value, act) {
  if (!(value instanceof Varying)) return act(value);
  const possible = [...value].filter(([, where]) => isPossible(where));
  return gather(possible.map(([each, where]) => ({ where, value: only(where, () => act(each)) })));
}

/** Applies a function with no effects to every combination of what its arguments may be. */
export function lift(pure, values) {
  let rows = [[[], ALL]];
  for (const value of values) {
    rows = rows.flatMap(([row, here]) =>
      [...casesOf(value)].map(([each, where]) => [[...row, each], and(here, where)]),
    );
  }
  return varying(rows.filter(([, where]) => where !== NONE).map(([row, where]) => [pure(...row), where]));
}

/** Anything that can be changed in place. A change holds only in the states that are running. */
export class Mutable {
  #madeIn = now.running;

  /** It cannot be reached from the states that it was not made in, so they need no telling apart. */
  get changing() {
    return now.running === this.#madeIn ? ALL : now.running;
  }
}

/** What a field holds in the states where it was never set. */
export const UNSET = Symbol("unset");

/** A plain object, or the variables of a block. */
export class Fields extends Mutable {
  values = new Map();

  #raw = (key) => (this.values.has(key) ? this.values.get(key) : UNSET);

  whereHas(key) {
    return not(whereIs(this.#raw(key), UNSET));
  }

  get(key) {
    const value = this.#raw(key);
    return merge(whereIs(value, UNSET), undefined, value);
  }

  set(key, value, where = ALL) {
    this.values.set(key, merge(and(this.changing, where), value, this.#raw(key)));
  }

  assign(source) {
    split(source, (each) => {
      if (each instanceof Fields) for (const [key, value] of each.values) this.set(key, value, each.whereHas(key));
      else if (each) unsupported("Spreading anything but a plain object into one");
    });
  }
}
