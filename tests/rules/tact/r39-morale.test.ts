import { expect, test } from "vitest";
import { melee } from "./support/builder";

const RATS = ["rat1", "rat2", "rat3", "rat4", "rat5"];
const creature = (kind, will, fearless = false) => ({ morale: { kind, will, fearless } });

/** Five rats with Will -1 and a chief with Will +4. Two rats are Active. */
function warren(changes = {}, setup = {}) {
  const actorStates = {
    chief: creature("chief", 4),
    ...Object.fromEntries(RATS.map((id) => [id, creature("rat", -1)])),
  };
  for (const id in changes) actorStates[id] = { ...actorStates[id], ...changes[id] };
  return melee({ foes: [...RATS, "chief"], actorStates, options: { morale: true }, ...setup });
}
const offered = ({ events }) => events.flatMap(({ type, trigger }) => (type === "moraleDue" ? trigger : []));
const roll = (table, modifier, ...dice) => table.dice(...dice).send({ type: "rollMorale", modifier });
const flee = (table, characters) => table.send({ type: "flee", characters });

test("a check is offered when the first foe falls and when half have, counting the bench, and once each", () => {
  const table = warren();
  expect(RATS.map((rat) => offered(table.kill(rat)))).toEqual([["firstFell"], [], ["halfFell"], [], []]);
});

test("a foe that is put to sleep has fallen, and waking it does not bring the check again", () => {
  const table = warren();
  expect(offered(table.set("rat1", { helpless: true }))).toEqual(["firstFell"]);
  expect(offered(table.set("rat1", { helpless: false }).kill("rat2"))).toEqual([]);
});

test("two triggers at once make one check", () => {
  expect(offered(warren({}, { foes: ["rat1", "rat2"] }).kill("rat1"))).toEqual(["halfFell"]);
});

test("a lone foe checks once it has lost half its HP", () => {
  const table = warren({ chief: { hp: 9, maxHp: 9 } }, { foes: ["chief"] });
  expect([4, 1, 1].map((amount) => offered(table.hit("chief", amount)))).toEqual([[], ["loneWounded"], []]);
});

test("nothing is offered for what happened before the fight, with the setting off, or if nobody could break", () => {
  expect(offered(warren({ chief: { hp: 1 } }, { foes: ["chief"] }))).toEqual([]);
  expect(offered(warren({ rat1: { dead: true } }).kill("rat2"))).toEqual(["firstFell"]);
  expect(offered(warren({}, { options: {} }).kill("rat1"))).toEqual([]);
  expect(offered(warren({ chief: creature("golem", 0, true) }, { foes: ["rat1", "chief"] }).kill("rat1"))).toEqual([]);
});

test("each kind rolls once, with its own Will and the modifier, and holds on 11", () => {
  const table = roll(warren().kill("rat1"), -2, 13, 9);
  expect(table.events[0].checks).toEqual([
    { foes: RATS.slice(1), die: 13, will: -1, holds: false },
    { foes: ["chief"], die: 9, will: 4, holds: true },
  ]);
  expect(table.fight.morale.failed).toEqual(RATS.slice(1));
  expect(() => roll(table, 0)).toThrow("noMoraleCheck");
});

test("the fearless, the hidden and those held back do not roll", () => {
  const changes = {
    rat3: { hidden: true },
    rat4: { role: { kind: "held", wave: 1 } },
    chief: creature("golem", 0, true),
  };
  expect(roll(warren(changes).kill("rat1"), 0, 1).fight.morale.failed).toEqual(["rat2", "rat5"]);
});

test("foes who flee tap out, none steps in on the way, and one Undo brings them all back", () => {
  const table = flee(warren().kill("rat1"), RATS);
  expect(RATS.map(table.standing)).toEqual(["dead", "tapped", "tapped", "tapped", "tapped"]);
  expect(table.news().filter((line) => line.startsWith("steppedIn"))).toEqual(["steppedIn chief"]);
  expect(table.undo().order()).toEqual(["farmer", "elf", "rat3", "rat2"]);
  expect(table.fight.morale).toMatchObject({ open: "firstFell", failed: null });
});

test("a fleeing foe takes the blow that is aimed at it first", () => {
  const table = flee(warren().aim("farmer", "rat1"), [...RATS, "chief"]);
  expect([table.standing("rat1"), table.fight.beaten]).toEqual(["active", null]);
  expect([table.hit("rat1", 1).standing("rat1"), table.hp("rat1"), table.fight.beaten]).toEqual(["tapped", 3, "foes"]);
});

test("undoing the death takes its check back, so it is offered again", () => {
  const table = warren().kill("rat1").undo();
  expect(() => roll(table, 0)).toThrow("noMoraleCheck");
  expect(offered(table.kill("rat2"))).toEqual(["firstFell"]);
});
