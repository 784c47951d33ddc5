import { expect, test } from "vitest";
import { walk } from "./support/walk";

// walk.js does the same for larger tables. The count changes only when the rules, or what counts as a state, do.
test("no invariant breaks in any state of one seat of two against one foe, with up to two hits pending", () => {
  const within = ({ hits, marks }) => hits <= 2 && marks === 0;
  const { states, transitions } = walk({ seats: [["A1", "A2"]], foes: ["G1"], within });
  console.info(`Walked ${states} states by ${transitions} transitions`);
  expect(states).toBe(2538);
});
