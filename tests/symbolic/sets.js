/**
 * Sets of states, as binary decision diagrams. A set is a number: its first node's index doubled, plus 1 for the
 * complement. Equal sets are equal numbers. Bit `2n` is a bit of the state, and `2n + 1` is the same bit after a move.
 */

export const NONE = 0;
export const ALL = 1;

const LEAF = 2 ** 30;
const [AND, IMAGE, WITHIN] = [-1, -2, -3];

/** Four numbers each: the bit tested, the set when it is 0, the set when it is 1, and the next node in its bucket. */
let nodes = Int32Array.of(LEAF, NONE, NONE, 0);
let used = 1;
let buckets;
/** Four numbers each: the operands of a recent operation, and its result. */
let recent;
resize(2 ** 16);

function hash(a, b, c) {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

function resize(size) {
  const old = nodes.subarray(0, 4 * used);
  [nodes, buckets, recent] = [4 * size, size, 4 * Math.min(size, 2 ** 24)].map((length) => new Int32Array(length));
  nodes.set(old);
  for (let at = 4; at < 4 * used; at += 4) {
    const bucket = hash(nodes[at], nodes[at + 1], nodes[at + 2]) & (size - 1);
    nodes[at + 3] = buckets[bucket];
    buckets[bucket] = at;
  }
}

function node(bit, low, high) {
  if (low === high) return low;
  if (low & 1) return node(bit, low ^ 1, high ^ 1) ^ 1;
  if (used === buckets.length) resize(2 * used);
  const bucket = hash(bit, low, high) & (buckets.length - 1);
  for (let at = buckets[bucket]; at > 0; at = nodes[at + 3]) {
    if (nodes[at] === bit && nodes[at + 1] === low && nodes[at + 2] === high) return at >> 1;
  }
  const at = 4 * used++;
  nodes[at] = bit;
  nodes[at + 1] = low;
  nodes[at + 2] = high;
  nodes[at + 3] = buckets[bucket];
  buckets[bucket] = at;
  return at >> 1;
}

const firstBit = (set) => nodes[(set >> 1) << 2];
const low = (set, bit) => (firstBit(set) === bit ? nodes[((set >> 1) << 2) + 1] ^ (set & 1) : set);
const high = (set, bit) => (firstBit(set) === bit ? nodes[((set >> 1) << 2) + 2] ^ (set & 1) : set);

function recall(a, b, c) {
  const at = (hash(a, b, c) << 2) & (recent.length - 1);
  return recent[at] === a && recent[at + 1] === b && recent[at + 2] === c ? recent[at + 3] : -1;
}

function remember(a, b, c, result) {
  const at = (hash(a, b, c) << 2) & (recent.length - 1);
  recent[at] = a;
  recent[at + 1] = b;
  recent[at + 2] = c;
  return (recent[at + 3] = result);
}

export const withBit = (bit) => node(bit, NONE, ALL);
export const not = (set) => set ^ 1;
export const or = (a, b) => not(and(not(a), not(b)));

export function and(a, b) {
  if (a > b) return and(b, a);
  if (a === NONE || a === not(b)) return NONE;
  if (a === ALL || a === b) return b;
  const known = recall(a, b, AND);
  if (known >= 0) return known;
  const bit = Math.min(firstBit(a), firstBit(b));
  return remember(a, b, AND, node(bit, and(low(a, bit), low(b, bit)), and(high(a, bit), high(b, bit))));
}

export const overlap = (a, b) => and(a, b) !== NONE;
export const anyOf = (sets) => sets.reduce(or, NONE);

/** By halves, which keeps the sets in between small. */
export function allOf(sets) {
  const half = sets.length >> 1;
  return half === 0 ? (sets[0] ?? ALL) : and(allOf(sets.slice(0, half)), allOf(sets.slice(half)));
}

/** `a` inside `where`, and `b` outside it. */
export function either(where, a, b) {
  if (where === ALL || a === b) return a;
  if (where === NONE) return b;
  if (a === ALL || a === where) return or(where, b);
  if (a === NONE || a === not(where)) return and(not(where), b);
  if (b === NONE || b === where) return and(where, a);
  if (b === ALL || b === not(where)) return or(not(where), a);
  if (where & 1) return either(not(where), b, a);
  if (a & 1) return not(either(where, not(a), not(b)));
  const known = recall(where, a, b);
  if (known >= 0) return known;
  const bit = Math.min(firstBit(where), firstBit(a), firstBit(b));
  const off = either(low(where, bit), low(a, bit), low(b, bit));
  return remember(where, a, b, node(bit, off, either(high(where, bit), high(a, bit), high(b, bit))));
}

/** The same as `set` on `scope`. A state outside it goes the way of the nearest inside: the generalised cofactor. */
export function within(set, scope) {
  if (scope === ALL || set <= ALL) return set;
  const known = recall(set, scope, WITHIN);
  if (known >= 0) return known;
  const bit = Math.min(firstBit(set), firstBit(scope));
  const sides = [low, high].filter((side) => side(scope, bit) !== NONE);
  const [off, on = off] = sides.map((side) => within(side(set, bit), side(scope, bit)));
  return remember(set, scope, WITHIN, node(bit, off, on));
}

/** What is in `set` for some setting of the first `length` bits. */
export function ignoringFirst(length, set) {
  const bit = firstBit(set);
  return bit < length ? or(ignoringFirst(length, low(set, bit)), ignoringFirst(length, high(set, bit))) : set;
}

/** Where `steps`, a set of pairs of states before and after, leads from `from`. */
export function image(from, steps) {
  if (from === NONE || steps === NONE) return NONE;
  if (from === ALL && steps === ALL) return ALL;
  const known = recall(from, steps, IMAGE);
  if (known >= 0) return known;
  const bit = Math.min(firstBit(from), firstBit(steps));
  const off = image(low(from, bit), low(steps, bit));
  const on = image(high(from, bit), high(steps, bit));
  return remember(from, steps, IMAGE, bit & 1 ? node(bit - 1, off, on) : or(off, on));
}

/** How many ways `bits` can be set so as to land in `set`, which must depend on no others. */
export function sizeOf(set, bits) {
  const sizes = new Map([NONE, ALL].map((leaf) => [leaf, BigInt(leaf) << BigInt(bits.length)]));
  function size(part) {
    const bit = firstBit(part);
    if (!sizes.has(part)) sizes.set(part, (size(low(part, bit)) + size(high(part, bit))) / 2n);
    return sizes.get(part);
  }
  return size(set);
}

/** One member of `set`: a 0 or a 1 for each of the first `length` bits. `coin` decides where both are open. */
export function memberOf(set, length, coin) {
  return Array.from({ length }, (_, bit) => {
    const on = low(set, bit) === NONE || (high(set, bit) !== NONE && coin());
    set = on ? high(set, bit) : low(set, bit);
    return Number(on);
  });
}

export function contains(set, member) {
  while (set > ALL) set = (member[firstBit(set)] ? high : low)(set, firstBit(set));
  return set === ALL;
}

/** Runs `work`, which may return a list of sets, and frees every other set that it made. */
export function keepingOnly(work) {
  const first = used;
  const kept = work() ?? [];
  const moved = new Int32Array(used - first);
  const renamed = (set) => (set >> 1 < first ? set : (moved[(set >> 1) - first] << 1) | (set & 1));
  const mark = (set) => set >> 1 >= first && (moved[(set >> 1) - first] = 1);
  kept.forEach(mark);
  // A node is newer than its two branches, and stands ahead of older ones in its bucket.
  for (let at = 4 * (used - 1); at >= 4 * first; at -= 4) {
    buckets[hash(nodes[at], nodes[at + 1], nodes[at + 2]) & (buckets.length - 1)] = nodes[at + 3];
    if (moved[at / 4 - first] === 0) continue;
    mark(nodes[at + 1]);
    mark(nodes[at + 2]);
  }
  used = first;
  for (let index = 0, at = 4 * first; index < moved.length; index += 1, at += 4) {
    if (moved[index]) moved[index] = node(nodes[at], renamed(nodes[at + 1]), renamed(nodes[at + 2])) >> 1;
  }
  recent.fill(0);
  return kept.map(renamed);
}
