import { expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

test("a player's final character cannot tap out", () => {
  const table = skirmish().tapOut("farmer").tapOut("cooper");
  expect(() => table.tapOut("smith")).toThrow("finalCharacter");
});

test("another player's spares are no help", () => {
  expect(() => melee().tapOut("elf").tapOut("dwarf")).toThrow("finalCharacter");
});
