import { expect, test } from "vitest";
import { budget, forecast, roleSpread } from "../../../src/rules/tactics";
import { enemy, engineer, fight, many, warrior } from "./table";

test.each([
  ["swarm", 1, 1],
  ["minion", 4, 2],
  ["elite", 8, 4],
  ["prime", 16, 4],
])("the sample %s has %i Health and deals %i on 2, 4, 6", (type, health, harm) => {
  const table = fight({ foes: { foe: enemy(type) } })
    .turn("warrior")
    .go("foe");
  table.use("foe", `${type}-attack`, ["warrior"], [2, 4, 6]);
  expect([table.health("foe"), 15 - table.health("warrior")]).toEqual([health, harm]);
});

test.each([
  [2, 1, 16],
  [1, 0, 8],
  [0, -1, 4],
])("a Tier %i Elite has %i Advantage and %i Health against a Tier 1 party", (tier, edge, health) => {
  const table = fight({ foes: { foe: enemy("elite", { tier }) } });
  expect(table.health("foe")).toBe(health);
  expect(table.advantage("foe", "elite-attack", "warrior")).toBe(edge);
  expect(table.advantage("warrior", "shield-bash", "foe")).toBe(0 - edge);
});

test("an enemy whose Health was halved stays Defeated when the party leaves", () => {
  const table = fight({ foes: { foe: enemy("elite", { tier: 0 }) } }).hurt("foe", 4);
  expect(fight({ pcs: {}, foes: { foe: table.sheet("foe") } }).of("foe").defeated).toBe(true);
});

test("a forecast gives each target's own odds", () => {
  const table = fight({ foes: many("elite", 2) }).give("elite2", { type: "resist", to: "weapon" });
  const { targets } = forecast(table.state, {
    character: "warrior",
    power: "shield-bash",
    targets: ["elite1", "elite2"],
  });
  expect(targets.map(({ odds }) => odds.meanHarm.toFixed(3))).toEqual(["2.958", "2.042"]);
});

test("the budget is easy at 1 Elite per PC, moderate at 1.5, harder at 2 and very challenging at 3", () => {
  const difficulty = (swarm) => budget(Array(swarm).fill("swarm"), 2).difficulty;
  expect([9, 10, 14, 15, 20, 29, 30].map(difficulty)).toEqual([
    "trivial",
    "easy",
    "easy",
    "moderate",
    "harder",
    "harder",
    "veryChallenging",
  ]);
  expect([budget(["prime", "prime"], 1).next, budget(["prime"], 0)]).toEqual([null, null]);
});

test("the budget says what to add, and follows the fight", () => {
  const foes = { ...many("swarm", 5), ...many("minion", 2), boss: enemy("prime"), goat: null };
  const table = fight({ pcs: { a: warrior(), b: engineer() }, foes });
  expect(table.now.budget).toEqual({
    elites: 4,
    elitesPerPc: 2,
    difficulty: "harder",
    untyped: 1,
    next: { difficulty: "veryChallenging", elites: 2, add: { swarm: 10, minion: 4, elite: 2, prime: 1 } },
  });
  expect(table.hurt("boss", 16).now.budget.difficulty).toBe("easy");
});

test("a party's spread counts characters and abilities by role", () => {
  const spread = roleSpread([warrior(), engineer()]);
  expect(spread.map(({ role, characters, abilities }) => [role, characters, abilities])).toEqual([
    ["attacker", 1, 4],
    ["defender", 1, 3],
    ["supporter", 0, 1],
  ]);
  expect(spread[0].subRoles).toContainEqual({ role: "break", abilities: 2 });
});
