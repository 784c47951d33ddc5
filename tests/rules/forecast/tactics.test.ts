import { expect, test } from "vitest";
import { TacticsForecast } from "../../../src/rules/combined/forecast";
import { odds } from "../../../src/rules/tactics";
import { born, engineer, fight, ogre, sample, warrior } from "../tactics/table.js";

const BLANK = { ac: null, initiative: null, weapons: [] };
const FALLS = 6 ** 6;

const sheetOf = (table, id, escalates = false) => new TacticsForecast(table.state).amend(id, BLANK, escalates);

/** The mean Harm of a character's nth attack of the fight, over every fall of the dice. */
function meanHarm({ powers }, { id = "ogre", hp = 40, round = 1, after = 0 } = {}) {
  let sum = 0;
  // A roll of three dice has the same result on each run of 216 falls.
  for (let fall = 1; fall <= FALLS; fall += 216) {
    const [strike] = powers.arm();
    for (let earlier = 0; earlier < after; earlier += 1) strike(() => 1, { id, hp }, round);
    sum += strike(() => fall, { id, hp }, round);
  }
  return sum / 216;
}

const exactly = (id, options?) => expect.closeTo(odds(sample(id), options).meanHarm, 9);

test("a PC attacks twice a turn and an enemy once, each with the best power that has a Use left", () => {
  const table = fight();
  const sheet = sheetOf(table, "warrior");
  expect([sheet.powers.arm().length, sheetOf(table, "ogre").powers.arm().length]).toEqual([2, 1]);
  expect(meanHarm(sheet)).toEqual(exactly("deathblow"));
  expect(meanHarm(sheet, { after: 1 })).toEqual(exactly("guardians-strike"));
});

test("the odds follow Escalation, being Staggered and the target's traits", () => {
  const sheet = sheetOf(fight(), "warrior");
  expect(meanHarm(sheet, { round: 4 })).toEqual(exactly("deathblow", { escalation: 3 }));
  expect(meanHarm(sheet, { round: 30 })).toEqual(exactly("deathblow", { escalation: 6 }));
  expect(meanHarm(sheet, { hp: 20 })).toEqual(exactly("deathblow", { target: { staggered: true } }));
  const tough = fight({ foes: { ogre: ogre(born({ type: "resist", to: "weapon" })) } });
  expect(meanHarm(sheetOf(tough, "warrior"))).toEqual(exactly("deathblow", { target: { resists: true } }));
});

test("a power stops when its cost cannot be paid, and Endurance is lost before Health", () => {
  const sheet = sheetOf(fight({ pcs: { engineer: engineer() } }), "engineer");
  expect([meanHarm(sheet, { after: 7 }), meanHarm(sheet, { after: 8 })]).toEqual([exactly("disrupting-jolt"), 0]);
  expect(sheet.extraHp).toBe(6);
});

test("a power does nothing to someone with no sheet, whose weapon gains Escalation only by the GM's choice", () => {
  const table = fight({ pcs: { warrior: warrior(), peasant: null } });
  expect(meanHarm(sheetOf(table, "ogre"), { id: "peasant" })).toBe(0);
  expect([sheetOf(table, "peasant").bonusIn, sheetOf(table, "peasant", true).bonusIn(3)]).toEqual([undefined, 2]);
});
