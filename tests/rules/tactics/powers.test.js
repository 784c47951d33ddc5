import { expect, test } from "vitest";
import { born, engineer, fight, GM, harm, ogre, power, row, sample, using, warrior } from "./table";

const ONES = [1, 1, 1];
const slowing = (fields) => ({ type: "status", status: { type: "slowed" }, ...fields });
const wielding = (...powers) => warrior({ powers, traits: [] });
const melee = (pcs, foes = { ogre: ogre() }) => {
  const at = Object.fromEntries(Object.keys({ ...pcs, ...foes }).map((id) => [id, "a"]));
  return fight({ pcs, foes, zones: row("a", "b", "c"), at }).go(Object.keys(pcs)[0]);
};

test.each([
  ["enemy", [false, false, true]],
  ["ally", [false, true, false]],
  ["selfOrAlly", [true, true, false]],
  ["anyone", [true, true, true]],
])("a power for %s takes just those", (targets, expected) => {
  const table = melee({ pc: wielding(power([], { targets })), friend: warrior() });
  expect(["pc", "friend", "ogre"].map((id) => table.objection(using("pc", "test", id)) === null)).toEqual(expected);
});

test("a power for everyone in range catches each who is fighting once, and one for a single target catches no more", () => {
  const table = melee({ warrior: warrior() }, { a: ogre(), b: ogre(), dead: ogre(), benched: ogre() });
  table.hurt("dead", 99).seat("benched", "enemies");
  table.roll("warrior", "cleave", ["b"], ONES).roll("warrior", "shield-bash", ["a"], ONES);
  expect(table.state.encounter.rolls.map(({ targets }) => targets)).toEqual([["b", "a"], ["a"]]);
});

test("the Defeated cannot be attacked, and a power that one lacks cannot be used", () => {
  const table = fight().hurt("ogre", 99).go("warrior");
  expect(["shield-bash", "supercharge"].map((id) => table.objection(using("warrior", id, "ogre")))).toEqual([
    "targetDefeated",
    "unknownPower",
  ]);
});

test("a power on oneself is in range whatever its range", () => {
  expect(
    melee({ pc: wielding(power([], { targets: "self", range: "far" })) }).objection(using("pc", "test")),
  ).toBeNull();
});

test("a roll tells which lines it met, and is told again as it lands", () => {
  const table = fight().go("warrior").use("warrior", "shield-bash", ["ogre"], [2, 3, 4]);
  const outcome = { character: "warrior", linesMet: [0, 1], targets: [{ character: "ogre", harm: 2, lines: [0, 1] }] };
  expect([...table.seen("powerRolled"), ...table.seen("powerApplied")]).toMatchObject([{ outcome }, { outcome }]);
});

test("a dismissed roll does nothing and stays paid for, and takes only its own offers with it", () => {
  const table = fight({ foes: { ogre: ogre({ attacks: 2, powers: [sample("deathblow"), sample("shield-bash")] }) } });
  table
    .turn("warrior")
    .go("ogre")
    .roll("ogre", "deathblow", ["warrior"], ONES)
    .roll("ogre", "shield-bash", ["warrior"], ONES);
  const [first, second] = table.state.encounter.rolls;
  table.do("dismissRoll", null, { roll: first.id });
  expect(table.seen("rollDismissed")).toEqual([{ type: "rollDismissed", roll: first.id }]);
  expect(table.state.encounter).toMatchObject({ rolls: [second], offers: [{ trigger: second.id }] });
  expect([table.health("warrior"), table.of("ogre").uses]).toEqual([
    15,
    [
      { power: "deathblow", left: 0 },
      { power: "shield-bash", left: null },
    ],
  ]);
  expect(table.state.encounter.participants[1].spentUses).toEqual(["deathblow"]);
});

test("the oldest roll is dismissed when a 31st is left waiting", () => {
  const table = fight({ pcs: { pc: wielding(power([], { targets: "self" })) }, begin: false });
  for (let count = 0; count < 30; count += 1) table.roll("pc", "test");
  const [oldest] = table.state.encounter.rolls;
  expect(table.seen("rollDismissed")).toEqual([]);
  expect(table.roll("pc", "test").seen("rollDismissed")).toEqual([{ type: "rollDismissed", roll: oldest.id }]);
  expect(table.state.encounter.rolls).toHaveLength(30);
});

test("a roll does not land on someone who has since been benched, unless it is their own", () => {
  const table = melee({ warrior: warrior() }, { a: ogre(), b: ogre() }).roll("warrior", "cleave", [], ONES);
  const apply = () => ({ type: "applyRoll", roll: table.state.encounter.rolls.at(-1).id });
  expect(table.seat("b", "enemies").objection(apply())).toBe("targetBenched");
  table.send(using("warrior", "brace"), GM).seat("warrior", "pcs");
  expect(table.objection(apply())).toBeNull();
});

test("an effect on the user happens once, and one on the target for each", () => {
  const effects = [slowing(), { type: "freeAction", action: "hustle", on: "self" }];
  const table = melee({ pc: wielding(power([{ effects }], { count: "all" })) }, { a: ogre(), b: ogre() });
  table.use("pc", "test");
  expect([table.who("riderAdded"), table.seen("freeActionGranted")]).toEqual([
    ["a", "b"],
    [{ type: "freeActionGranted", character: "pc", action: "hustle" }],
  ]);
  expect(table.do("interact", "pc").of("pc").freeActions).toEqual(["hustle"]);
});

test("a trait can give its bearer a status for dealing Harm, and gives none for dealing none", () => {
  const traits = [{ id: "frenzy", name: "Frenzy", onHarm: [slowing({ on: "self" })] }];
  const statusesAfter = (amount) =>
    melee({ pc: warrior({ traits, powers: [power([{ effects: [harm(amount)] }])] }) })
      .use("pc", "test", ["ogre"])
      .statuses("pc");
  expect([statusesAfter(1), statusesAfter(0)]).toEqual([["slowed"], []]);
});

test("a rider renews only the same status from the same power and the same user", () => {
  const twice = power([{ effects: [slowing(), slowing()] }], { id: "twice" });
  const other = power([{ effects: [slowing()] }], { id: "other" });
  const pin = power([{ effects: [slowing()] }, { min: 18, effects: [slowing({ status: { type: "immobilized" } })] }], {
    id: "pin",
  });
  const table = fight({ pcs: { a: wielding(twice, other, pin), b: wielding(twice) }, begin: false });
  const count = (...aim) => table.use(...aim).of("ogre").riders.length;
  expect([count("a", "twice", ["ogre"]), count("a", "twice", ["ogre"]), count("b", "twice", ["ogre"])]).toEqual([
    2, 2, 4,
  ]);
  expect([
    count("a", "other", ["ogre"]),
    count("a", "pin", ["ogre"], [6, 6, 6]),
    count("a", "pin", ["ogre"], ONES),
  ]).toEqual([5, 7, 7]);
});

test("extending lengthens a rider for this round, and no other", () => {
  const effects = [slowing(), slowing({ until: "fight" }), { type: "extend" }];
  const table = fight({ pcs: { pc: wielding(power([{ effects }])) } }).do("nextRound");
  table.go("pc").use("pc", "test", ["ogre"]);
  expect(table.of("ogre").riders.map(({ ends }) => ends)).toEqual([{ with: "round", round: 3 }, { with: "fight" }]);
});

test("a power does not heal someone who is out of the fight for good", () => {
  const mend = power([{ effects: [{ type: "restore", restores: "health", amount: 3 }] }], { targets: "ally" });
  const table = melee({ pc: wielding(mend), friend: engineer() }).hurt("friend", 12);
  expect(table.use("pc", "test", ["friend"]).health("friend")).toBe(0);
});

test("Harm for moving strikes whoever moves themselves, once, and can stop them", () => {
  const moving = (on) => wielding(power([{ effects: [{ type: "move", on }] }]));
  const after = (on, amount) => {
    const table = melee({ pc: moving(on) });
    for (const id of ["pc", "ogre"])
      table.give(id, { type: "harmOnMove", amount }).give(id, { type: "resist", to: "far" });
    table.use("pc", "test", ["ogre"], [], { zone: "b" });
    return ["pc", "ogre"].map((id) => `${table.health(id)} in ${table.of(id).zone}, ${table.statuses(id).length}`);
  };
  expect(after("self", 2)).toEqual(["13 in b, 1", "40 in a, 2"]);
  expect(after("self", 99)).toEqual(["0 in a, 1", "40 in a, 2"]);
  expect(after("target", 2)).toEqual(["15 in a, 2", "40 in b, 2"]);
});

test("a move needs a zone that is Near each mover, and goes nowhere if that zone is gone", () => {
  const pull = power([{ effects: [{ type: "move" }] }], { range: "near", count: 2 });
  const table = melee({ pc: wielding(pull) }, { a: ogre(), b: ogre() }).do("place", "a", { zone: "b" });
  const pulling = (zone, ...targets) => ({ ...using("pc", "test", ...targets), zone });
  expect([pulling(undefined, "a"), pulling("c", "a")].map((each) => table.objection(each))).toEqual([
    "zoneNeeded",
    null,
  ]);
  expect(table.check(pulling("c", "a", "b"), GM).warnings).toEqual(["outOfRange", "notNear"]);
  table.send(pulling("c", "a")).do("setZones", null, { zones: row("a", "b") });
  expect(table.apply().of("a").zone).toBe("b");
});

test("a free attack is not an enemy's one attack, and a power can be paid for to the last Charge", () => {
  const table = fight({ pcs: { pc: engineer() } }).do("stock", "pc", { resource: "charges", value: 1 });
  expect(table.go("pc").objection(using("pc", "disrupting-jolt", "ogre"))).toBeNull();
  table.end().go("ogre").state.encounter.participants[1].freeActions = ["power"];
  table.use("ogre", "elite-attack", ["pc"], ONES);
  expect(table.objection(using("ogre", "elite-attack", "pc"))).toBeNull();
});

test("a power whose resource the character lacks cannot be paid for, and the GM is warned of each thing once", () => {
  const table = melee({ pc: wielding(sample("supercharge")) }, { a: ogre(), b: ogre() });
  expect(table.check(using("pc", "supercharge", "a", "b"), GM).warnings).toEqual([
    "cannotPay",
    "tooManyTargets",
    "wrongTarget",
  ]);
});

test("a Critical line passes over the Immune, and someone with no sheet takes no Harm", () => {
  const vicious = power([{ critical: true, effects: [harm(5)] }], { count: "all" });
  const foes = { golem: ogre(born({ type: "immune", to: "critical" })), ogre: ogre(), shade: null };
  expect(
    melee({ pc: wielding(vicious) }, foes)
      .use("pc", "test")
      .who("harmed"),
  ).toEqual(["ogre"]);
});
