import { expect, test } from "vitest";
import { atDoor, fight, melee } from "./support/builder";

test("a tap-out waits for the blow already aimed", () => {
  const table = fight({ seats: [["farmer", "cooper"]], foes: ["beastman"] });
  table.aim("beastman", "farmer").tapOut("farmer");
  expect(table.standing("farmer")).toBe("active");
  expect(table.news()).toEqual(["waiting farmer"]);
  table.hit("farmer", 2);
  expect(table.standing("farmer")).toBe("tapped");
  expect(table.hp("farmer")).toBe(2);
});

test("it waits for every blow already aimed", () => {
  const table = melee().aim("beastman", "farmer").aim("brute", "farmer").tapOut("farmer");
  expect(table.hit("farmer", 1).standing("farmer")).toBe("active");
  expect(table.hit("farmer", 1).standing("farmer")).toBe("tapped");
});

test("that blow can still kill", () => {
  const table = atDoor().aim("beastman", "farmer").tapOut("farmer").hit("farmer", 1).roll("farmer", 15);
  expect(table.news()).toEqual(["rolled farmer", "died farmer", "steppedIn cooper"]);
});
