import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

test("the tapped-out are not killed, even by a stray blow at 0 HP", () => {
  const table = atDoor().tapOut("farmer").hit("farmer", 9);
  expect(table.news()).toEqual(["hitDropped farmer"]);
  expect(table.end().farmer.standing).toBe("tapped");
  expect(table.body("farmer").dead).toBe(false);
});

test("the end of the fight tells the GM whose fate to narrate", () => {
  expect(skirmish().hit("farmer", 1).tapOut("farmer").end().farmer).toEqual({
    ...{ character: "farmer", seat: "p1", standing: "tapped", hp: 3 },
    ...{ notes: [], losesScore: false, bleeds: null, payers: [], surrendered: false, deadOnArrival: false },
  });
});
