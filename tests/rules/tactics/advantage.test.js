import { expect, test } from "vitest";
import { forecast, odds } from "../../../src/rules/tactics";
import { born, engineer, fight, harm, ogre, power, row, sample, warrior } from "./table";

const feint = power([{ min: 9, effects: [] }], { id: "feint", targets: "anyone" });
const leap = power([{ effects: [{ type: "move", on: "self" }] }, { effects: [harm("low")] }], { id: "leap" });
const shove = power([{ effects: [{ type: "move" }] }], { id: "shove" });
const rest = power([{ min: 9, effects: [{ type: "note", text: "Breathe" }] }], { id: "rest", targets: "self" });
const duellist = (...statuses) =>
  warrior({ powers: [sample("shield-bash"), feint, leap, shove, rest], ...born(...statuses) });

const zones = [...row("a"), { id: "ledge", name: "Ledge", neighbours: ["a"], entry: 10 }];
const withStatus = (status) => fight({ pcs: { pc: duellist(status) }, zones, at: { pc: "a", ogre: "a" } }).go("pc");

/** The Advantage on an attack, a power that is none, a leaping attack, a task and a roll to enter. */
function onEachRoll(table) {
  const powers = ["shield-bash", "feint", "leap"].map((id) => table.advantage("pc", id, "ogre"));
  const tasks = [
    { type: "interact", character: "pc", roll: true },
    { type: "hustle", character: "pc", zone: "ledge" },
  ];
  return [...powers, ...tasks.map((task) => table.check(task).dice - 3)];
}

test.each([
  ["all", [1, 1, 1, 1, 1]],
  ["attacks", [1, 0, 1, 0, 0]],
  ["movement", [0, 0, 1, 0, 1]],
  ["tasks", [0, 0, 0, 1, 1]],
])("Advantage on %s counts for those rolls alone", (rolls, expected) => {
  expect(onEachRoll(withStatus({ type: "advantage", rolls }))).toEqual(expected);
});

test("Advantage against the bearer, or for another range, does nothing for their own rolls", () => {
  for (const status of [{ on: "against" }, { only: "far" }]) {
    expect(onEachRoll(withStatus({ type: "advantage", ...status }))).toEqual([0, 0, 0, 0, 0]);
  }
  expect(onEachRoll(withStatus({ type: "advantage", only: "melee" }))).toEqual([1, 1, 1, 0, 0]);
});

test("being Slowed hinders only a power that moves its user", () => {
  const table = withStatus({ type: "slowed" });
  expect(["leap", "shove", "rest"].map((id) => table.advantage("pc", id, "ogre"))).toEqual([-1, 0, 0]);
});

test("a target's own Advantage is not its attacker's, and nobody is their own target's defence", () => {
  const table = withStatus({ type: "disadvantage", on: "against" }).give("ogre", { type: "advantage" });
  expect([table.advantage("pc", "shield-bash", "ogre"), table.advantage("pc", "rest")]).toEqual([0, 0]);
});

test("a status that depends on who laid it counts for nobody when the GM did, or there is no target", () => {
  const table = withStatus({ type: "advantage", party: "sourceAllies" });
  table.give("ogre", { type: "advantage", on: "against", party: "sourceAllies" });
  expect(onEachRoll(table)).toEqual([0, 0, 0, 0, 0]);
  expect(onEachRoll(withStatus({ type: "advantage", party: "notSource" }))).toEqual([1, 1, 1, 1, 1]);
});

test("a Tier counts against the other side only", () => {
  const foes = { boss: ogre({ tier: 2 }), aide: ogre({ powers: [feint] }) };
  const table = fight({ pcs: { pc: duellist() }, foes });
  expect(["pc", "aide"].map((id) => table.advantage(id, "feint", "boss"))).toEqual([-1, 0]);
});

test("each point is listed with its reason", () => {
  const table = fight({ pcs: { pc: duellist({ type: "resist", to: "far" }) }, foes: { boss: duellist() } });
  table.give("pc", { type: "advantage", amount: 3 }).give("pc", { type: "slowed" }).sheet("boss").tier = 2;
  const edgesOf = (character, target) =>
    forecast(table.state, { character, power: "leap", targets: [target], advantage: 1 }).advantage.edges;
  expect(edgesOf("pc", "boss")).toEqual([
    { amount: 3, from: "status", source: null },
    { amount: -1, from: "slowed", source: null },
    { amount: -1, from: "tier", source: "boss" },
    { amount: 1, from: "situation", source: null },
  ]);
  expect(edgesOf("boss", "pc")[0]).toEqual({ amount: 1, from: "tier", source: "boss" });
});

test("the hardest target counts in whichever order they are named", () => {
  const foes = { easy: ogre(born({ type: "advantage", amount: 2, on: "against" })), plain: ogre() };
  const table = fight({ foes });
  expect([
    table.advantage("warrior", "cleave", "easy", "plain"),
    table.advantage("warrior", "cleave", "plain", "easy"),
  ]).toEqual([0, 0]);
});

test("Immunity to Disadvantage hides only what would hinder the bearer's own rolls", () => {
  const table = fight({ foes: { ogre: ogre(born({ type: "immune", to: "disadvantage" })) } });
  table.give("ogre", { type: "disadvantage" }).give("ogre", { type: "disadvantage", on: "against" });
  expect(table.of("ogre").statuses.map(({ on }) => on)).toEqual([undefined, "against"]);
  const other = withStatus({ type: "immune", to: "critical" }).give("pc", { type: "resist", to: "disadvantage" });
  expect(other.give("pc", { type: "disadvantage" }).advantage("pc", "shield-bash", "ogre")).toBe(-1);
});

test("a forecast gives the odds of the roll as it would be made", () => {
  const table = fight({ pcs: { pc: engineer() }, foes: { ogre: ogre(born({ type: "invulnerable", to: "energy" })) } });
  table.do("nextRound").give("pc", { type: "advantage" }).give("pc", { type: "stepsHarm", steps: 1 });
  table.give("pc", { type: "stepsHarm", steps: -1, only: "hazard" });
  const aim = { character: "pc", power: "disrupting-jolt", targets: ["ogre", "ghost"] };
  const options = { advantage: 1, escalation: 1, boost: 1 };
  expect(forecast(table.state, aim)).toMatchObject({
    odds: odds(sample("disrupting-jolt"), options),
    targets: [{ odds: odds(sample("disrupting-jolt"), { ...options, target: { invulnerable: true } }) }],
  });
});

test("there is no forecast for a stranger, someone with no sheet, or a power that they lack", () => {
  const { state } = fight({ pcs: { farmer: null, warrior: warrior() } });
  const aims = ["ghost", "farmer", "warrior"].map((character) => ({ character, power: "supercharge" }));
  expect(aims.map((aim) => forecast(state, aim))).toEqual([null, null, null]);
});
