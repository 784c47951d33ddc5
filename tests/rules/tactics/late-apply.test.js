import { expect, test } from "vitest";
import { fight, power, warrior } from "./table";

/** The Warrior has rolled a power that Slows the ogre, and has not applied it. */
function rolled(until) {
  const slow = power([{ effects: [{ type: "status", status: { type: "slowed" }, until }] }]);
  return fight({ pcs: { warrior: warrior({ powers: [slow] }) } })
    .go("warrior")
    .roll("warrior", "test", ["ogre"])
    .end();
}

const endsOf = (table) =>
  table
    .apply()
    .of("ogre")
    .riders.map(({ ends }) => ends);

test.each([
  ["round", "the same round", (table) => table.go("ogre"), [{ with: "round", round: 1 }]],
  ["round", "the next round", (table) => table.turn("ogre"), []],
  ["nextRound", "the next round", (table) => table.turn("ogre"), [{ with: "round", round: 2 }]],
  ["nextTurn", "good time", (table) => table, [{ with: "nextTurn" }]],
  ["nextTurn", "that turn", (table) => table.go("ogre"), [{ with: "thisTurn" }]],
  ["nextTurn", "the next round", (table) => table.turn("ogre"), []],
  ["fight", "the next round", (table) => table.turn("ogre"), [{ with: "fight" }]],
])("a rider until %s, applied in %s, counts from its roll", (until, _, wait, wanted) => {
  const table = wait(rolled(until));
  expect(endsOf(table)).toEqual(wanted);
  expect(table.who("riderTooLate")).toEqual(wanted.length > 0 ? [] : ["ogre"]);
});

test("a roll that was saved with no round counts from when it is applied", () => {
  const table = rolled("round").turn("ogre");
  delete table.state.encounter.rolls[0].rolledAt;
  expect(endsOf(table)).toEqual([{ with: "round", round: 2 }]);
});
