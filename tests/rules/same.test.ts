import { expect, test } from "vitest";
import { same } from "../../src/rules/same";

test.each([
  [{ a: 1, b: [{ c: null }] }, { b: [{ c: null }], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: NaN }, { a: NaN }, true],
  [{ a: 1, b: null }, { a: 1 }, false],
  [{ a: 1 }, { a: "1" }, false],
  [[1, 2], [2, 1], false],
  [[1], [1, undefined], false],
  [[], {}, false],
  [null, {}, false],
])("%j and %j are the same: %s", (a, b, expected) => {
  expect([same(a, b), same(b, a)]).toEqual([expected, expected]);
});
