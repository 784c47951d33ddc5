import { eachOf, List, Lookup, UniqueList } from "./collections.js";
import { not, or } from "./sets.js";
import { fail, Fields, lift, split, trueIn, unsupported, whereIs, whereSame, whereTrue } from "./values.js";

const pure =
  (fn) =>
  (...args) =>
    lift(fn, args);
const fieldsOf = (object) => Object.assign(new Fields(), { values: new Map(Object.entries(object)) });

function filled(collection, items, add) {
  if (items !== undefined) eachOf(items, add);
  return collection;
}

export const GLOBALS = {
  undefined,
  Infinity,
  Boolean: pure(Boolean),
  Number: pure(Number),
  String: pure(String),
  Math: { max: pure(Math.max), min: pure(Math.min) },
  Object: { assign: (target, source) => (split(target, (each) => each.assign(source)), target) },
  Set(items) {
    const set = new UniqueList();
    return filled(set, items, (item) => set.add(item));
  },
  Map(entries) {
    const map = new Lookup();
    return filled(map, entries, (entry) => map.set(read(entry, 0), read(entry, 1)));
  },
};

export function read(object, key) {
  return split(object, (owner) => {
    if (owner === null || owner === undefined) return fail();
    if (owner instanceof List && typeof key !== "string") return owner.item(key);
    return split(key, (name) => {
      if (owner instanceof Fields) return owner.get(name);
      if (!(name in Object(owner))) unsupported(`${owner.constructor.name}#${name}`);
      const member = owner[name];
      if (typeof member !== "function") return member;
      return typeof owner === "string" ? pure(member.bind(owner)) : member.bind(owner);
    });
  });
}

export function write(object, key, value) {
  split(object, (owner) => (owner instanceof Fields ? split(key, (name) => owner.set(name, value)) : fail()));
}

export const whereNullish = (value) => or(whereIs(value, null), whereIs(value, undefined));

export const BINARY = {
  "===": (a, b) => trueIn(whereSame(a, b)),
  "!==": (a, b) => trueIn(not(whereSame(a, b))),
  in: (key, object) => split(object, (owner) => split(key, (name) => trueIn(owner.whereHas(name)))),
  "+": pure((a, b) => a + b),
  "-": pure((a, b) => a - b),
  "<": pure((a, b) => a < b),
  ">": pure((a, b) => a > b),
  "<=": pure((a, b) => a <= b),
  ">=": pure((a, b) => a >= b),
};

export const UNARY = {
  "!": (value) => trueIn(not(whereTrue(value))),
  "-": pure((value) => -value),
  void: () => undefined,
};

/** Where each of these goes on to its right-hand side. */
export const LOGICAL = { "&&": whereTrue, "||": (value) => not(whereTrue(value)), "??": whereNullish };

export function toSymbolic(value) {
  if (Array.isArray(value)) return new List(value.map(toSymbolic));
  if (value?.constructor === Map) return new Lookup([...value].map(toSymbolic));
  if (value?.constructor !== Object) return value;
  return fieldsOf(Object.fromEntries(Object.entries(value).map(([key, each]) => [key, toSymbolic(each)])));
}
