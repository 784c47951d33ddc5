import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import * as tactics from "../../../src/rules/tactics";
import { engineer, fight, GM, ogre, row, using, warrior } from "./table";

/** Plays `act`, and gives a function that takes it back from wherever the fight has got to by then. */
function undoable(table, act) {
  const before = table.state.encounter;
  act();
  const change = v.parse(tactics.ChangeSchema, tactics.changeBetween(before, table.state.encounter));
  return () => (table.state = { ...table.state, encounter: tactics.takeBack(table.state.encounter, change) });
}

const skirmish = () => fight({ zones: row("a", "b", "c"), at: { warrior: "a", ogre: "a" } });
const slowed = { type: "slowed" };

test("undo is the exact inverse of any action", () => {
  const start = fight({
    pcs: { warrior: warrior(), engineer: engineer() },
    foes: { ogre: ogre() },
    zones: row("a", "b"),
    at: { warrior: "a", engineer: "a", ogre: "a" },
  }).go("warrior").state;
  const actions = fc.constantFrom(
    ...["guardians-strike", "shield-bash", "deathblow", "cleave"].map((id) => using("warrior", id, "ogre")),
    ...["disrupting-jolt", "supercharge"].map((id) => using("engineer", id, "ogre")),
    ...[
      using("ogre", "elite-attack", "warrior"),
      using("warrior", "brace"),
      { type: "applyRoll" },
      { type: "applyRoll" },
    ],
    ...["warrior", "ogre"].flatMap((character) => ["a", "b"].map((zone) => ({ type: "hustle", character, zone }))),
    { type: "harm", character: "engineer", amount: 7 },
    { type: "refill", character: "engineer", refill: "stim-endurance" },
  );
  // Ids are never used twice, and waiting rolls are in no order.
  const seen = ({ encounter, characters }) => ({
    participants: encounter.participants.map((place) => ({ ...place, riders: new Set(place.riders) })),
    waiting: [new Set(encounter.rolls), new Set(encounter.offers)],
    characters,
  });
  const holds = (script, face) => {
    let state = start;
    for (const action of script) {
      const command = action.type === "applyRoll" ? { ...action, roll: state.encounter.rolls[0]?.id ?? 0 } : action;
      const { dice } = tactics.check(state, command, GM);
      const after = tactics.play(state, { ...command, ...(dice && { dice: Array(dice).fill(face) }) }, GM).state;
      if (!after) continue;
      const encounter = tactics.takeBack(after.encounter, tactics.changeBetween(state.encounter, after.encounter));
      const characters = after.characters.map((each, index) => ({
        ...each,
        sheet: tactics.withTally(each.sheet, tactics.tallyOf(state.characters[index].sheet)),
      }));
      expect(seen({ encounter, characters })).toEqual(seen(state));
      state = after;
    }
  };
  const scripts = fc.array(actions, { minLength: 8, maxLength: 8 });
  fc.assert(fc.property(scripts, fc.integer({ min: 2, max: 5 }), holds), { seed: 30, numRuns: 12 });
});

test("a change holds only what changed", () => {
  const table = skirmish().go("warrior");
  const before = table.state.encounter;
  const { after } = tactics.changeBetween(before, table.do("interact", "warrior").state.encounter);
  expect(after).toMatchObject({ participants: [{ id: "warrior", actions: 1 }], rolls: [], offers: [] });
});

test("a value that has changed again is left alone", () => {
  const table = skirmish().go("warrior");
  const undo = undoable(table, () => table.do("hustle", "warrior", { zone: "b" }));
  table.send({ type: "place", character: "warrior", zone: "c" }, GM).give("warrior", slowed);
  undo();
  expect(table.of("warrior")).toMatchObject({ zone: "c", actionsLeft: 2, statuses: [slowed] });
});

test("a turn that is over gets no action back, though the Use returns", () => {
  const table = skirmish().go("warrior");
  const undo = undoable(table, () => table.roll("warrior", "deathblow", ["ogre"], [1, 1, 1]));
  table.end();
  undo();
  expect(table.state.encounter).toMatchObject({ rolls: [], participants: [{ actions: 1, spentUses: [] }, {}] });
});

test("once the turn is over, a rider that was laid still goes, and one that would still last comes back", () => {
  const table = skirmish().give("ogre", { type: "immobilized" }).give("ogre", { type: "resist", to: "far" });
  const rider = table.of("ogre").riders[0].id;
  const undo = undoable(table, () => table.do("removeStatus", "ogre", { rider }).give("ogre", slowed));
  table.go("warrior");
  undo();
  expect(table.statuses("ogre")).toEqual(["immobilized", "resist"]);
});

test("a rider whose round has ended since does not come back", () => {
  const table = skirmish().give("ogre", slowed, "round");
  const undo = undoable(table, () => table.do("removeStatus", "ogre", { rider: table.of("ogre").riders[0].id }));
  table.do("nextRound");
  undo();
  expect(table.statuses("ogre")).toEqual([]);
});

test("an offer that was taken comes back within its turn, and not after", () => {
  const offersAfter = (meanwhile) => {
    const table = fight().turn("warrior").go("ogre").roll("ogre", "elite-attack", ["warrior"], [1, 1, 1]);
    const undo = undoable(table, () => table.roll("warrior", "brace"));
    meanwhile(table);
    return undo().encounter.offers.length;
  };
  expect([offersAfter(() => {}), offersAfter((table) => table.end())]).toEqual([1, 0]);
});

test("an enemy gets its attack back, and a free action returns", () => {
  const table = fight().turn("warrior").go("ogre");
  table.state.encounter.participants[1].freeActions = ["hustle"];
  undoable(table, () => table.do("hustle", "ogre").roll("ogre", "elite-attack", ["warrior"], [1, 1, 1]))();
  expect([table.of("ogre").freeActions, table.objection(using("ogre", "elite-attack", "warrior"))]).toEqual([
    ["hustle"],
    null,
  ]);
});

test("someone who joined in the same action stays", () => {
  const table = skirmish();
  undoable(table, () => table.seat("late", "enemies", "troll"))();
  expect(table.of("troll").slot).toBe("late");
});

test("a tally puts back the numbers, keeps notes, and respects a sheet that has been edited since", () => {
  const hurt = fight({ pcs: { pc: engineer() } }).hurt("pc", 12);
  const tally = v.parse(tactics.TallySchema, tactics.tallyOf(hurt.sheet("pc")));
  expect(tally).toMatchObject({ health: 6, endurance: 6, complications: 1 });

  const resources = [
    { id: "rope", name: "Rope", value: 1, max: 5 },
    { id: "charges", name: "Charges", value: 0, max: 3 },
  ];
  const edited = tactics.withTally(engineer({ resources, refills: [] }), tally);
  expect(edited).toMatchObject({ resources: [{ value: 1 }, { value: 3 }], complications: [{ note: "" }] });
  const noted = engineer({ complications: [{ note: "Limp" }, { note: "Scar" }] });
  expect(tactics.withTally(noted, tally).complications).toEqual([{ note: "Limp" }]);
});
