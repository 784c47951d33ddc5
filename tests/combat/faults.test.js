import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";

const FAULTS = [
  [{ type: "hit", character: "A1", amount: -1 }, "“amount” must be at least 0."],
  [{ type: "hit", character: "A1" }, "“amount” is missing."],
  [{ type: "stand", character: 7 }, "“character” must be text."],
  [{ type: "note", character: "A1", notes: "Poisoned" }, "“notes” must be a list of at most 20."],
  [{ type: "note", character: "A1", notes: ["x".repeat(9000)] }, /^“notes” must be at most \d+ characters long\.$/],
  [{ type: "knockOut", character: "A1", on: "yes" }, "“on” must be true or false."],
  [{ type: "dance" }, "“type” has a value that TACT cannot use."],
  ["stand", "The value must be a set of named fields."],
];

test("a malformed command is refused in plain words that name the field", async () => {
  const { a } = await sitDown();
  for (const [command, words] of FAULTS) expect((await a.send(command)).detail).toMatch(words);
});
