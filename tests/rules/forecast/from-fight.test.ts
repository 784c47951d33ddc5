import { expect, test } from "vitest";
import { averageDice } from "../../../src/rules/forecast/dice";
import { fight, melee, skirmish } from "../tact/support/builder";
import { club, forecastOf, readingFrom } from "./support";

const noted = ({ notes }) => notes.map(({ kind, character, detail }) => [kind, character, detail].join(" ").trim());
const idsOf = ({ table }) => [...table.seats, table.foes].map((roster) => roster.map(({ id }) => id));
const weaponOf = (weapons) => readingFrom(skirmish(), { farmer: { weapons } }).used[0].weapon.name;

test("everyone who is left out is named, except the dead and the tapped-out", () => {
  const table = fight({
    seats: [["farmer", "cooper", "smith", "elf", "ghost", "dog"]],
    foes: ["beastman", "brute"],
    unassigned: ["stranger"],
    actorStates: { smith: { helpless: true }, ghost: { hp: null } },
  });
  const reading = readingFrom(table.tapOut("farmer").kill("brute"), { dog: { ac: null } });
  expect(idsOf(reading)).toEqual([["cooper", "elf"], ["beastman"]]);
  expect(noted(reading)).toEqual(["helpless smith", "noHp ghost", "unseated stranger", "noAc dog"]);
});

test("a companion is left out with its partner", () => {
  const table = fight({ seats: [["knight", "horse", "squire"]], foes: ["beastman"] }).pair("horse", "knight");
  expect(readingFrom(table).table.seats[0][1]).toMatchObject({ id: "horse", alongside: "knight" });
  expect(noted(readingFrom(table.gm("knockOut", "knight", { on: true })))).toEqual([
    "helpless knight",
    "partnerOut horse",
  ]);
});

test("what cannot be read of a sheet is named, formulas word for word", () => {
  const reading = readingFrom(skirmish(), {
    farmer: { weapons: [club({ damage: "1d4 plus poison" })], casts: true },
    cooper: { weapons: [club({ damage: "0" }, { name: "Gaze" }), club({}, { equipped: false })] },
    smith: { initiative: "1d20+@luck" },
  });
  expect(noted(reading)).toEqual([
    ...["formula farmer 1d4 plus poison", "noAttack farmer", "casts farmer"],
    ...["noDamage cooper Gaze", "unequipped cooper Club"],
    ...["formula smith 1d20+@luck", "noInitiative smith"],
  ]);
});

test("the best equipped weapon is used, judged against the enemy's AC", () => {
  const [rapier, maul] = [
    club({ attack: 8 }, { name: "Rapier" }),
    club({ attack: -8, damage: "2d6" }, { name: "Maul" }),
  ];
  expect(weaponOf([maul, rapier])).toBe("Rapier");
  expect(weaponOf([club(), { ...rapier, equipped: false }])).toBe("Club");
  const soft = { ac: 0 };
  const reading = readingFrom(skirmish(), { farmer: { weapons: [rapier, maul] }, beastman: soft, brute: soft });
  expect(reading.used[0].weapon.name).toBe("Maul");
});

test("hidden foes are counted or left out, and named either way", () => {
  const table = skirmish({ actorStates: { brute: { hidden: true } } });
  const [counted, leftOut] = [true, false].map((withHidden) => readingFrom(table, {}, { withHidden }));
  expect([idsOf(counted)[1], noted(counted)]).toEqual([["beastman", "brute"], ["hiddenCounted brute"]]);
  expect([idsOf(leftOut)[1], noted(leftOut)]).toEqual([["beastman"], ["hiddenLeftOut brute"]]);
});

test("a seat whose last character is helpless still earns the GM a slot", () => {
  const table = fight({ seats: [["farmer"], ["elf"]], foes: ["beastman"], actorStates: {} }).gm("knockOut", "elf", {
    on: true,
  });
  expect(readingFrom(table).table).toMatchObject({ seats: [[{ id: "farmer" }]], extraFoeSlots: 1 });
  expect(readingFrom(table).unplayedSeats).toBe(1);
});

/** A foe who dies to the first blow, before its turn comes. */
const HARMLESS = { weapons: [] };
const risksIn = (table) => forecastOf(readingFrom(table, { beastman: HARMLESS }).table, 8000);
const lone = () => fight({ seats: [["farmer", "cooper"]], foes: ["beastman"] }).hit("farmer", 4);

test("a roll that is owed is made first, and a point that is owed is not counted again", () => {
  const owing = lone().stand("farmer").hit("farmer", 1);
  const { meanDeaths, meanStaminaLost } = risksIn(owing);
  expect([meanDeaths, meanStaminaLost]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
  expect(risksIn(owing.roll("farmer", 5))).toMatchObject({ meanDeaths: 0, meanStaminaLost: 0, meanTapOuts: 0 });
});

test("a held hit is dropped by tapping out, and lands on one who stands", () => {
  const { table } = readingFrom(lone().hit("farmer", 1), { beastman: HARMLESS });
  expect(forecastOf(table)).toMatchObject({ meanDeaths: 0, meanTapOuts: 1, meanBleeding: 1, meanStaminaLost: 0 });
  expect(forecastOf({ ...table, tendingCosts: true }).meanStaminaLost).toBe(1);
  expect(forecastOf({ ...table, policy: "stand" }).meanDeaths).toBeCloseTo(0.5, 1);
});

test("a Tap-Out that is waiting goes ahead", () => {
  const waiting = fight({ seats: [["farmer", "cooper"]], foes: ["beastman"] })
    .threaten("farmer")
    .tapOut("farmer");
  expect(risksIn(waiting)).toMatchObject({ meanTapOuts: 1, meanBleeding: 0 });
});

test("so does the flight of a foe who is waiting for a blow", () => {
  const fleeing = lone().aim("farmer", "beastman");
  fleeing.send({ type: "flee", characters: ["beastman"] });
  expect(fleeing.standing("beastman")).toBe("active");
  expect(risksIn(fleeing)).toMatchObject({ meanTurns: 0, wipe: 0 });
});

test("without TACT, someone who is standing at 0 HP counts as a death", () => {
  const { table } = readingFrom(lone().stand("farmer"), { beastman: HARMLESS });
  expect([true, false].map((tact) => forecastOf({ ...table, tact }, 10).meanDeaths)).toEqual([0, 1]);
});

test("surprise is kept, in Tactics' own rounds too", () => {
  const { table } = readingFrom(skirmish({ surprised: "foes" }), {}, { alternate: { players: 1, foes: 1 } });
  expect(table.surprised).toBe("foes");
});

test("rolled initiative is kept, and extra rows with it", () => {
  const table = melee();
  table.character("beastman").extraRows = [{ id: "again", initiative: 3 }];
  const { seats, foes } = readingFrom(table).table;
  expect(seats[0][0].initiative(averageDice)).toBe(100);
  expect(foes[0].extraTurns.map(({ initiative }) => initiative(averageDice))).toEqual([3]);
});
