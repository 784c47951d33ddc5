import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

test("a pet is a character of its own, and waits its turn on the roster", () => {
  const table = skirmish({ seats: [["farmer", "dog"]] });
  expect(table.standing("dog")).toBe("passive");
  expect(table.tapOut("farmer").order()).toEqual(["dog", "beastman"]);
});

test("a pet earns the GM no extra foe", () => {
  expect(skirmish({ seats: [["farmer", "dog", "goose"]] }).standing("brute")).toBe("passive");
});
