import { expect, test } from "vitest";
import { skirmish } from "./support/builder";

test("a tap-out takes the character out, and the next steps in", () => {
  const table = skirmish().tapOut("farmer");
  expect(table.standing("farmer")).toBe("tapped");
  expect(table.news()).toEqual(["tappedOut farmer", "steppedIn cooper"]);
});

test("it works on anyone's turn, and leaves that turn alone", () => {
  const table = skirmish().nextTurn().miss("beastman", "farmer").tapOut("farmer");
  expect(table.order()).toEqual(["cooper", "beastman"]);
  expect(table.turn()).toEqual([1, "beastman"]);
});

test("the player may name who steps in", () => {
  expect(skirmish().tapOut("farmer", "smith").order()).toEqual(["smith", "beastman"]);
});

test("it lasts for the rest of the fight", () => {
  const table = skirmish().tapOut("farmer");
  expect(() => table.switchOut("cooper", "farmer")).toThrow("replacementTapped");
  expect(() => table.tapOut("cooper", "farmer")).toThrow("replacementTapped");
  expect(table.kill("cooper").kill("smith").standing("farmer")).toBe("tapped");
});
