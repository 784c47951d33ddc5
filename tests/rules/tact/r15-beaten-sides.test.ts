import { expect, test } from "vitest";
import { lastStand, skirmish } from "./support/builder";

const beaten = (table) => table.events.filter(({ type }) => type === "sideBeaten").map(({ side }) => side);

test("the GM is asked, once, when the last foe falls", () => {
  const table = skirmish().kill("beastman");
  expect(beaten(table)).toEqual([]);
  expect(beaten(table.kill("brute"))).toEqual(["foes"]);
  expect(beaten(table.nextTurn())).toEqual([]);
});

test("the fight goes on until the GM ends it, and can be won again", () => {
  const table = skirmish().kill("beastman").kill("brute").join("ogre", "gm");
  expect([table.order(), beaten(table)]).toEqual([["farmer", "ogre"], []]);
  expect(beaten(table.tapOut("ogre"))).toEqual(["foes"]);
});

test("hidden foes do not keep their side in the fight", () => {
  expect(beaten(skirmish({ actorStates: { brute: { hidden: true } } }).kill("beastman"))).toEqual(["foes"]);
});

test("nor do the helpless or the unassigned keep the players in it", () => {
  expect(beaten(lastStand({ unassigned: ["mule"] }).set("farmer", { helpless: true }))).toEqual(["players"]);
});

test("someone who stands at 0 HP does", () => {
  expect(beaten(lastStand().hit("farmer", 4))).toEqual([]);
});

test("a fight that begins with no foe in sight says so at once", () => {
  expect(skirmish({ foes: [] }).news()).toEqual(["began", "sideBeaten"]);
});

test("a creature with no token keeps its side in the fight, but a mere reminder does not", () => {
  const beatenWith = (fights) => {
    const table = skirmish({ foes: ["beastman"] });
    table.snapshot.otherRows = [{ side: "foes", fights }];
    return table.kill("beastman").fight.beaten;
  };
  expect([beatenWith(true), beatenWith(false)]).toEqual([null, "foes"]);
});
