import { expect, test } from "vitest";
import { atDoor, melee, skirmish } from "./support/builder";

const waiting = () => skirmish().nextTurn().aim("beastman", "farmer").tapOut("farmer");

test("a miss holds nobody up", () => {
  expect(skirmish().miss("beastman", "farmer").tapOut("farmer").standing("farmer")).toBe("tapped");
});

test.each([
  ["a blow that does no damage", (table) => table.hit("farmer", 0)],
  ["the turn's end", (table) => table.nextTurn()],
  ["the GM clearing the threat", (table) => table.gm("clearThreat", "farmer")],
])("the wait ends with %s", (_, happen) => {
  expect(happen(waiting()).standing("farmer")).toBe("tapped");
});

test("a threat does not outlive its turn", () => {
  expect(skirmish().threaten("farmer").nextTurn().tapOut("farmer").standing("farmer")).toBe("tapped");
});

test("the wait covers the Death's Door roll", () => {
  const table = atDoor().aim("beastman", "farmer").tapOut("farmer").hit("farmer", 1);
  expect(table.standing("farmer")).toBe("active");
  expect(table.roll("farmer", 5).standing("farmer")).toBe("tapped");
});

test("a switch waits too, and then costs the turn", () => {
  const table = skirmish().threaten("farmer").switchOut("farmer", "smith");
  expect(table.turn()).toEqual([1, "farmer"]);
  expect(table.hit("farmer", 1).turn()).toEqual([1, "beastman"]);
  expect(table.standing("smith")).toBe("active");
});

test("a switch that waited for the turn's end costs no second turn", () => {
  const table = skirmish().threaten("farmer").switchOut("farmer", "smith").nextTurn();
  expect([table.standing("smith"), table.turn()]).toEqual(["active", [1, "beastman"]]);
});

test("a waiting switch can become a tap", () => {
  const table = skirmish().threaten("farmer").switchOut("farmer", "smith").tapOut("farmer");
  expect(table.hit("farmer", 1).standing("farmer")).toBe("tapped");
});

test.each(["tapOut", "switchOut"])(
  "a waiting %s does not bring back a replacement who has since tapped out",
  (move) => {
    const table = melee({ foes: ["beastman", "brute", "shaman", "whelp"] })
      .nextTurn()
      .nextTurn();
    table.threaten("beastman")[move]("beastman", "shaman").tapOut("brute", "shaman").tapOut("shaman");
    expect(table.gm("clearThreat", "beastman").standing("shaman")).toBe("tapped");
  },
);

test("the GM's choice of someone already tapped out holds through the wait", () => {
  const table = skirmish().tapOut("farmer").threaten("cooper").by("gm").tapOut("cooper", "farmer");
  expect(table.hit("cooper", 1).standing("farmer")).toBe("active");
});

test("a request can be withdrawn", () => {
  const table = waiting().withdraw("farmer");
  expect(table.news()).toEqual(["withdrawn farmer"]);
  expect(table.hit("farmer", 1).standing("farmer")).toBe("active");
});

test.each([
  ["tapOut", "tapped"],
  ["switchOut", "passive"],
])("attacks rolled after a %s was asked for neither prolong the wait nor follow them out", (move, standing) => {
  const table = skirmish().threaten("farmer")[move]("farmer", "cooper").aim("beastman", "farmer").hit("farmer", 1);
  expect(table.standing("farmer")).toBe(standing);
  expect(table.hit("farmer", 1).news()).toEqual(["hitDropped farmer"]);
});

test("a threat declared before the first round still stands when it begins", () => {
  const table = skirmish().previousTurn().threaten("farmer").nextTurn();
  expect(table.tapOut("farmer").news()).toEqual(["waiting farmer"]);
});
