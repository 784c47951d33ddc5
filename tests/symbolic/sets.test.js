import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allOf,
  and,
  anyOf,
  contains,
  either,
  ignoringFirst,
  image,
  keepingOnly,
  memberOf,
  NONE,
  not,
  or,
  sizeOf,
  withBit,
  within,
} from "./sets.js";

/** Six bits: three of a state, each followed by the same bit after a move. */
const BITS = [0, 1, 2, 3, 4, 5];
const MEMBERS = Array.from({ length: 64 }, (_, code) => BITS.map((bit) => (code >> bit) & 1));

const justThis = (member) => allOf(BITS.map((bit) => (member[bit] ? withBit(bit) : not(withBit(bit)))));
const setOf = (table) => anyOf(MEMBERS.filter((_, code) => table[code]).map(justThis));
const tableOf = (set) => MEMBERS.map((member) => contains(set, member));

const truthTable = fc.array(fc.boolean(), { minLength: 64, maxLength: 64 });
const forAnyTables = (check) => fc.assert(fc.property(truthTable, truthTable, truthTable, check), { seed: 1 });

test("sets combine and count as their truth tables do, and equal sets are equal numbers", () => {
  forAnyTables((a, b, c) => {
    expect(tableOf(setOf(a))).toEqual(a);
    expect(and(setOf(a), setOf(b))).toBe(setOf(a.map((on, code) => on && b[code])));
    expect(or(setOf(a), not(setOf(b)))).toBe(setOf(a.map((on, code) => on || !b[code])));
    expect(either(setOf(a), setOf(b), setOf(c))).toBe(setOf(a.map((on, code) => (on ? b : c)[code])));
    expect(ignoringFirst(1, setOf(a))).toBe(setOf(a.map((on, code) => on || a[code ^ 1])));
    expect(sizeOf(setOf(a), BITS)).toBe(BigInt(a.filter(Boolean).length));
  });
});

test("narrowing to a scope changes nothing inside it, and leaves nothing of what lay outside", () => {
  forAnyTables((a, b) => {
    const [set, scope] = [setOf(a), setOf(b)];
    fc.pre(scope !== NONE);
    expect(and(within(set, scope), scope)).toBe(and(set, scope));
    expect(within(and(set, not(scope)), scope)).toBe(NONE);
    expect(
      contains(
        scope,
        memberOf(scope, 6, () => a.pop()),
      ),
    ).toBe(true);
  });
});

test("the image of some states is where their steps lead", () => {
  const [before, after] = [(code) => code & 0b010101, (code) => (code & 0b101010) >> 1];
  forAnyTables((a, b, c) => {
    const from = a.map((_, code) => a[before(code)]);
    const steps = b.map((on, code) => on && c[code]);
    const to = from.map((_, code) => steps.some((on, step) => on && from[step] && after(step) === before(code)));
    expect(image(setOf(from), setOf(steps))).toBe(setOf(to));
  });
});

test("freeing sets spares the kept ones and the older ones", () => {
  forAnyTables((a, b, c) => {
    const older = setOf(a);
    const [kept] = keepingOnly(() => [setOf(b), setOf(c)].slice(1));
    expect([older, kept].map(tableOf)).toEqual([a, c]);
    expect([older, kept]).toEqual([a, c].map(setOf));
  });
});
