import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

test("whoever taps out at 0 HP needs no tending during the fight, and bleeds after it", () => {
  const table = atDoor().tapOut("farmer").nextRound().nextRound().nextRound();
  expect(table.standing("farmer")).toBe("tapped");
  expect(table.end().farmer.bleeds).toBe(1);
});

test("bleeding lasts a round for each level (R24)", () => {
  expect(
    atDoor({ actorStates: { farmer: { level: 3 } } })
      .tapOut("farmer")
      .end().farmer.bleeds,
  ).toBe(3);
});

test("whoever taps out with HP left does not bleed", () => {
  expect(skirmish().hit("farmer", 3).tapOut("farmer").end().farmer.bleeds).toBe(null);
});

test("whoever is at 0 HP and did not tap out is stable (R22)", () => {
  expect(atDoor().end().farmer.bleeds).toBe(null);
  expect(atDoor().switchOut("farmer", "cooper").end().farmer.bleeds).toBe(null);
});

test("the dead do not bleed", () => {
  expect(atDoor().tapOut("farmer").kill("farmer").end().farmer.bleeds).toBe(null);
});
