import { expect, test } from "vitest";
import { melee } from "./support/builder";
import { breaches, repeatedTurns, surprisedTurns, wrongCharges } from "./support/invariants";

/** Checks a change that no rule made. The farmer has tapped out, and the elf stands at 0 HP. */
function breachesOf(spoil, events) {
  const table = melee().tapOut("farmer").hit("elf", 4).stand("elf");
  const before = structuredClone({ fight: table.fight, actorStates: table.snapshot.actorStates });
  spoil(table);
  return breaches({ before, after: { fight: table.fight, actorStates: table.snapshot.actorStates }, events });
}

const nothing = () => undefined;
const hit = { type: "hit", character: "elf", amount: 1 };
const entered = { type: "steppedIn", character: "brute" };
const rolled = { type: "rolled", character: "elf", die: 5, score: 10 };

test.each([
  ["p1 has 0 Active characters", (table) => (table.slot("cooper").occupant = null), []],
  ["p1 has 2 Active characters", (table) => table.fight.slots.push({ seat: "p1", occupant: "smith" }), []],
  ["3 foes hold 2 slots", (table) => table.fight.slots.push({ seat: "gm", occupant: "shaman" }), []],
  ["shaman waits while the GM has a free slot", (table) => (table.slot("brute").occupant = null), []],
  ["brute holds a slot, though out of the fight", (table) => (table.character("brute").down = "dead"), []],
  ["farmer came back after tapping out", (table) => (table.character("farmer").tapped = false), []],
  ["farmer died after tapping out", (table) => (table.character("farmer").down = "dead"), []],
  ["elf has -1 HP, not 0", (table) => (table.body("elf").hp = -1), []],
  ["elf should not be dead", (table) => (table.body("elf").dead = true), [hit, rolled]],
  ["elf should be dead", nothing, [hit, { ...rolled, die: 11 }]],
  ["elf owes 0 rolls, not 1", nothing, [hit]],
  ["elf made a roll that no hit called for", nothing, [rolled]],
  ["elf is wrongly marked for the loss of Stamina", nothing, [hit, rolled]],
  ["brute stepped in while held back", (table) => (table.body("brute").role = { kind: "held", wave: 1 }), [entered]],
  ["brute stepped in ahead of shaman, a boss", (table) => (table.body("shaman").role = { kind: "boss" }), [entered]],
  ["elf holds a slot, though it acts alongside dwarf", (table) => (table.character("elf").alongside = "dwarf"), []],
  ["smith is not in the seat of elf", (table) => (table.character("smith").alongside = "elf"), []],
  ["morale was offered twice for firstFell", nothing, Array(2).fill({ type: "moraleDue", trigger: "firstFell" })],
  ["elf outlived a 20", nothing, [hit, { ...rolled, die: 20, result: "fails" }]],
  ["elf lost 0 Luck, and burned 3", nothing, [{ type: "luckBurned", payer: "elf", points: 3 }]],
])("the invariants notice that %s", (breach, spoil, events) => {
  expect(breachesOf(spoil, events)).toContain(breach);
});

test("they count the GM's slots as they stood when the foe came in", () => {
  const third = (table) => {
    table.slot("elf").occupant = null;
    table.fight.extraFoeSlots = 1;
    table.fight.slots.push({ seat: "gm", occupant: "shaman" });
  };
  const entry = { type: "steppedIn", character: "shaman" };
  const death = { ...rolled, die: 20, result: "dies" };
  const aboutSlots = (events) => breachesOf(third, events).filter((breach) => breach.includes("foes hold"));
  expect(aboutSlots([hit, entry, death])).toEqual([]);
  expect(aboutSlots([hit, death, entry])).toEqual(["3 foes hold 2 slots"]);
  expect(aboutSlots([hit, death])).toEqual(["3 foes hold 2 slots"]);
});

test("they notice a surprised side's turn", () => {
  const { fight, snapshot } = melee();
  expect(surprisedTurns({ ...fight, surprised: "players" }, snapshot)).toEqual(["farmer has a turn, though surprised"]);
});

test("they notice a second turn in a round", () => {
  const turns = [1, 2, 2].map((round) => ({ round, slot: "A" }));
  expect(repeatedTurns(turns)).toEqual(["A had a second turn in round 2"]);
});

test("they notice Stamina charged twice, to the dead, or not at all", () => {
  const lost = new Map(Object.entries({ fair: 1, twice: 2, corpse: 1, spared: 0, bystander: 0 }));
  expect(wrongCharges({ rolled: ["fair", "twice", "corpse", "spared"], dead: ["corpse"], lost })).toEqual([
    ...["twice lost 2 Stamina", "corpse lost 1 Stamina", "spared lost 0 Stamina"],
  ]);
});
