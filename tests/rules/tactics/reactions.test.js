import { expect, test } from "vitest";
import { fight, harm, power, row, sample, using, warrior } from "./table";

const attacked = (sheet = warrior()) =>
  fight({ pcs: { warrior: sheet } })
    .turn("warrior")
    .go("ogre")
    .roll("ogre", "elite-attack", ["warrior"], [1, 4, 6]);
const offers = (table) => table.state.encounter.offers;
const reaction = (trigger) => power([{ effects: [harm(2)] }], { kind: "reaction", trigger });

test("Brace, used between the roll and its landing, softens the blow and costs no action", () => {
  const table = attacked();
  expect(offers(table)).toMatchObject([{ character: "warrior", power: "brace", cause: "ogre" }]);
  expect(table.use("warrior", "brace").apply().health("warrior")).toBe(14);
  expect(table.who("acted")).toEqual(["ogre"]);
});

test("an offer blocks nothing, and lapses when the blow lands", () => {
  const table = attacked().apply();
  expect([table.health("warrior"), table.objection(using("warrior", "brace"))]).toEqual([11, "noTrigger"]);
});

test("a character takes one Reaction per trigger", () => {
  const table = attacked(warrior({ powers: [sample("brace"), { ...sample("brace"), id: "duck" }] }));
  const [, duck] = offers(table);
  expect(table.use("warrior", "brace").objection({ ...using("warrior", "duck"), offer: duck.id })).toBe("offerGone");
});

test("an expended Reaction is not offered", () => {
  const table = attacked().use("warrior", "brace").apply().end().turn("warrior").go("ogre");
  expect(offers(table.roll("ogre", "elite-attack", ["warrior"], [1, 4, 6]))).toEqual([]);
});

test("a trigger's range is exact, and the benched are offered nothing", () => {
  const guard = warrior({ powers: [reaction({ event: "moves", who: "enemy", range: "melee" })] });
  const at = { close: "a", distant: "b", benched: "a", ogre: "a" };
  const table = fight({ pcs: { close: guard, distant: guard, benched: guard }, zones: row("a", "b"), at });
  table.seat("benched", "pcs").turn("close").turn("distant").go("ogre").do("hustle", "ogre", { zone: "b" });
  expect(offers(table)).toMatchObject([{ character: "close", subject: "ogre" }]);
});

test("a Reaction to an enemy leaving Melee reaches it where it set off", () => {
  const guard = warrior({ powers: [reaction({ event: "moves", who: "enemy", range: "melee" })] });
  const table = fight({ pcs: { guard }, zones: row("a", "b"), at: { guard: "a", ogre: "a" } })
    .turn("guard")
    .go("ogre");
  expect(table.do("hustle", "ogre", { zone: "b" }).use("guard", "test", ["ogre"]).health("ogre")).toBe(38);
});

test("an offer can be declined, and otherwise lapses when the next turn begins", () => {
  const pcs = { avenger: warrior({ powers: [reaction({ event: "harmed", who: "ally" })] }), friend: warrior() };
  const table = fight({ pcs }).hurt("friend", 1).hurt("friend", 1);
  expect(offers(table.do("declineOffer", null, { offer: offers(table)[0].id }))).toHaveLength(1);
  expect(offers(table.go("friend"))).toEqual([]);
});
