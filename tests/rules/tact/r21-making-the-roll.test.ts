import { expect, test } from "vitest";
import { play } from "../../../src/rules/tact/play";
import { atDoor, skirmish } from "./support/builder";
import { GM } from "./support/world";

const owing = () => atDoor().hit("farmer", 1);

test("the roll is against Stamina as it is when the die is cast", () => {
  expect(owing().set("farmer", { score: 6 }).roll("farmer", 7).standing("farmer")).toBe("dead");
});

test("a 1 survives even at Stamina 0", () => {
  expect(owing().set("farmer", { score: 0 }).roll("farmer", 1).hp("farmer")).toBe(1);
});

test("the GM may roll too", () => {
  expect(owing().by("gm").roll("farmer", 5).owed("farmer")).toBe(0);
});

test("it rolls itself if the player is offline when the hit lands", () => {
  const table = atDoor().meanwhile((world) => (world.online = ["p2"]));
  expect(table.dice(15).hit("farmer", 1).standing("farmer")).toBe("dead");
});

test("or leaves and stays away", () => {
  const table = owing().meanwhile((world) => (world.online = []));
  expect(table.send({ type: "absent", seat: "p2" }).owed("farmer")).toBe(1);
  expect(table.dice(5).send({ type: "absent", seat: "p1" }).owed("farmer")).toBe(0);
});

test("every owed roll is made when the turn ends", () => {
  expect(owing().hit("farmer", 1).dice(5, 6).nextTurn().news()).toEqual([
    "rolled farmer",
    "rollOwed farmer",
    "rolled farmer",
  ]);
});

test("a world setting makes every roll at once", () => {
  expect(
    atDoor({ options: { autoRoll: true } })
      .dice(1)
      .hit("farmer", 1)
      .hp("farmer"),
  ).toBe(1);
});

test("nobody acts, switches or taps while owing a roll", () => {
  expect(() => owing().aim("farmer", "beastman")).toThrow("owesRoll");
  expect(() => owing().switchOut("farmer", "cooper")).toThrow("owesRoll");
  expect(() => owing().tapOut("farmer")).toThrow("owesRoll");
});

test("nor is someone who steps in owing one picked back out", () => {
  const table = skirmish().set("cooper", { hp: 0 }).hit("cooper", 1, { anyway: true }).set("smith", { hp: 0 });
  expect(() => table.tapOut("farmer").repick("cooper", "smith")).toThrow("owesRoll");
});

test("the rules ask for the die, and never make one up", () => {
  expect(play(owing(), { type: "roll", character: "farmer" }, GM)).toEqual({ kind: "needsDie" });
});
