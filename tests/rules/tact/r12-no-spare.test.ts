import { expect, test } from "vitest";
import { lastStand, skirmish } from "./support/builder";

test("the dead and the incapacitated are no spares", () => {
  const table = skirmish().kill("cooper").set("smith", { helpless: true });
  expect(() => table.tapOut("farmer")).toThrow("finalCharacter");
});

test("a Passive at 0 HP is still a spare", () => {
  expect(skirmish().kill("cooper").set("smith", { hp: 0 }).tapOut("farmer").standing("smith")).toBe("active");
});

test("a waiting tap is cancelled, and its owner told, if no spare remains", () => {
  const table = skirmish().aim("beastman", "farmer").tapOut("farmer").kill("cooper").kill("smith").hit("farmer", 1);
  expect(table.news()).toEqual(["hit farmer", "waitCancelled farmer"]);
  expect(table.standing("farmer")).toBe("active");
});

test("so is a waiting switch", () => {
  const table = skirmish().threaten("farmer").switchOut("farmer", "cooper").kill("cooper").kill("smith");
  expect(table.hit("farmer", 1).news()).toEqual(["hit farmer", "waitCancelled farmer"]);
});

test.each(["tapOut", "switchOut"])("if the one named for a waiting %s is lost, the next steps in", (move) => {
  const table = skirmish().threaten("farmer")[move]("farmer", "smith").kill("smith");
  expect(table.hit("farmer", 1).order()).toEqual(["cooper", "beastman"]);
});

test("a final character can still offer surrender", () => {
  const table = lastStand().offerSurrender("farmer").gm("answerSurrender", "farmer", { accept: true });
  expect(table.news()).toEqual(["tappedOut farmer", "sideBeaten"]);
});
