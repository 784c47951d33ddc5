import { expect, test } from "vitest";
import { deal, extraFoeSlotsFor, placedBefore } from "../../../src/rules/tact/dealing";
import { type Fight, UNASSIGNED } from "../../../src/rules/tact/fight";

const seated = (seat: string, ids: string[], more = {}) =>
  ids.map((id) => ({ id, seat, down: null, tapped: false, ...more }));
const fightOf = (...rosters: object[][]) => ({ characters: rosters.flat() }) as Fight;
const peasants = (count: number) => Array.from({ length: count }, (_, index) => `p${index}`);

test("any number of peasants among any number of players are all dealt once, and no hand is two longer than another", () => {
  for (let count = 6; count <= 25; count += 1) {
    for (let players = 1; players <= 6; players += 1) {
      const tray = peasants(count);
      const hands = deal(fightOf(seated(UNASSIGNED, tray)), tray, [..."abcdef"].slice(0, players));
      const sizes = hands.map(({ characters }) => characters.length);
      expect(hands.flatMap(({ characters }) => characters).sort()).toEqual(tray.toSorted());
      expect(sizes).toHaveLength(players);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
  }
});

test("whoever has fewest left catches up first, and the dead and the tapped-out do not count", () => {
  const fight = fightOf(
    seated("full", ["a", "b"]),
    seated("spent", ["c"], { down: "dead" }),
    seated("spent", ["d"], { tapped: true }),
  );
  expect(deal(fight, peasants(2), ["full", "spent"])).toEqual([{ seat: "spent", characters: ["p0", "p1"] }]);
});

test("a deal that was cut short gives the same hands when it is made again", () => {
  const halfDone = fightOf(seated("a", ["p0", "p2"]), seated(UNASSIGNED, ["p1", "p3"]));
  expect(deal(halfDone, peasants(4), ["a", "b"])).toEqual([
    { seat: "a", characters: ["p0", "p2"] },
    { seat: "b", characters: ["p1", "p3"] },
  ]);
});

test.each([
  ["d", "b", "adbc"],
  ["a", null, "bcda"],
  ["c", "a", "cabd"],
  ["ad", "c", "badc"],
  ["b", "b", "abcd"],
  ["a", "gone", "bcda"],
])("putting %s before %s in the roster abcd gives %s", (movers, before, order) => {
  expect(placedBefore([..."abcd"], [...movers], before).join("")).toBe(order);
});

test("foe slots are counted from the players who have someone Active", () => {
  const slots = [
    { seat: "a", occupant: "p0" },
    { seat: "b", occupant: null },
    { seat: "c", occupant: "p1" },
    { seat: "gm", occupant: "goblin" },
  ];
  expect(extraFoeSlotsFor({ slots } as Fight, 3)).toBe(1);
});
