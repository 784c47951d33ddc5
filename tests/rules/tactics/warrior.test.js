import { expect, test } from "vitest";
import { engineer, fight, many, ogre, row, using, warrior } from "./table";

const duel = () => fight({ zones: row("a", "b"), at: { warrior: "a", ogre: "a" } }).go("warrior");

test("Unignorable hinders attacks on anyone else this round, and does not stack", () => {
  const table = fight({ pcs: { warrior: warrior(), engineer: engineer() } }).go("warrior");
  table.use("warrior", "shield-bash", ["ogre"], [1, 1, 1]).use("warrior", "shield-bash", ["ogre"], [1, 1, 1]);
  expect(table.advantage("ogre", "elite-attack", "engineer")).toBe(-1);
  expect(table.advantage("ogre", "elite-attack", "warrior")).toBe(0);
  expect(table.do("nextRound").advantage("ogre", "elite-attack", "engineer")).toBe(0);
});

test("Guardian's Strike Harms again, once, when the target moves on its next turn", () => {
  const table = duel().use("warrior", "guardians-strike", ["ogre"], [2, 4, 6]).end().go("ogre");
  table.do("hustle", "ogre", { zone: "b" }).do("hustle", "ogre", { zone: "a" });
  expect(table.health("ogre")).toBe(32);
});

test("Guardian's Strike lapses when the target's turn ends", () => {
  const table = duel().use("warrior", "guardians-strike", ["ogre"], [2, 4, 6]).end().turn("ogre").turn("warrior");
  expect(table.go("ogre").do("hustle", "ogre", { zone: "b" }).health("ogre")).toBe(36);
});

test("a target Defeated for trying to move stays where it was", () => {
  const table = duel().hurt("ogre", 34).use("warrior", "guardians-strike", ["ogre"], [2, 4, 6]).end().go("ogre");
  expect(table.do("hustle", "ogre", { zone: "b" }).of("ogre")).toMatchObject({ zone: "a", defeated: true });
});

test("Shield Bash's Vulnerability counts from the next hit until the round ends", () => {
  const table = duel().use("warrior", "shield-bash", ["ogre"], [1, 3, 5]);
  expect(table.health("ogre")).toBe(39);
  expect(table.use("warrior", "shield-bash", ["ogre"], [1, 3, 5]).health("ogre")).toBe(36);
  expect(table.end().turn("ogre").statuses("ogre")).toEqual([]);
});

test("Deathblow judges Staggered before its Harm lands", () => {
  expect(duel().hurt("ogre", 19).use("warrior", "deathblow", ["ogre"], [3, 4, 6]).health("ogre")).toBe(13);
  expect(duel().hurt("ogre", 20).use("warrior", "deathblow", ["ogre"], [3, 4, 6]).health("ogre")).toBe(8);
});

test("Cleave takes every enemy in Melee, and gives one free Hustle if it defeats anyone", () => {
  const at = { warrior: "a", swarm1: "a", swarm2: "a", swarm3: "b" };
  const table = fight({ foes: many("swarm", 3), zones: row("a", "b"), at }).go("warrior");
  table.use("warrior", "cleave", [], [2, 4, 6]);
  expect(table.who("defeated")).toEqual(["swarm1", "swarm2"]);
  expect(table.of("warrior").freeActions).toEqual(["hustle"]);
  expect(table.do("hustle", "warrior", { zone: "b" }).of("warrior")).toMatchObject({ actionsLeft: 1, freeActions: [] });
  expect(duel().use("warrior", "cleave", [], [2, 4, 6]).of("warrior").freeActions).toEqual([]);
});

test("Stamina Recovers High Die Vigor", () => {
  const table = duel()
    .hurt("warrior", 10)
    .do("refill", "warrior", { refill: "recover", dice: [1, 2, 6] });
  expect([table.health("warrior"), table.has("warrior", "stamina")]).toEqual([11, 2]);
});

test("Stamina Recharges half Low Die Uses, of the powers chosen", () => {
  const table = duel().use("warrior", "deathblow", ["ogre"], [1, 1, 1]).use("warrior", "cleave", [], [1, 1, 1]);
  table.do("nextRound").go("warrior");
  expect(table.objection(using("warrior", "cleave"))).toBe("expended");
  table.do("refill", "warrior", { refill: "recharge", powers: ["cleave"], dice: [1, 5, 6] });
  expect(table.objection(using("warrior", "cleave"))).toBeNull();
  expect(table.objection(using("warrior", "deathblow", "ogre"))).toBe("expended");
});

test("Uses are full again in the next fight", () => {
  const sheet = duel().use("warrior", "deathblow", ["ogre"], [1, 1, 1]).sheet("warrior");
  const next = fight({ pcs: { warrior: sheet }, foes: { troll: ogre() } }).go("warrior");
  expect(next.objection(using("warrior", "deathblow", "troll"))).toBeNull();
});

test.each([
  ["deathblow", 0, [0]],
  ["deathblow", 20, [0, 1]],
  ["cleave", 35, [0]],
  ["cleave", 36, [0, 1]],
])("the card for %s on an ogre that has lost %i ticks only the lines that apply", (power, lost, linesMet) => {
  const table = fight().hurt("ogre", lost).go("warrior").roll("warrior", power, ["ogre"], [4, 4, 4]);
  expect(table.seen("powerRolled")[0].outcome.linesMet).toEqual(linesMet);
});
