// As much of Vitest as the rules' tests use, on Mocha. Stryker swaps mutants inside one Mocha process, where it would
// start Vitest afresh for each, which takes hours.
export { expect } from "vitest";

function withEach(define) {
  const one = (title, body) => define(title, () => body());
  one.each = (rows) => (title, body) => {
    for (const [index, row] of rows.entries()) {
      one(`${title} (row ${index + 1})`, () => (rows.every(Array.isArray) ? body(...row) : body(row)));
    }
  };
  return one;
}

export const describe = withEach(globalThis.describe);
export const test = withEach(globalThis.it);
