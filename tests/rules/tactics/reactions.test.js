import { expect, test } from "vitest";
import { fight, harm, ogre, power, row, sample, using, warrior } from "./table";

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

const guard = (trigger, id = "test") => ({ ...reaction(trigger), id });
const whoIsOffered = (table) => offers(table).map(({ character, power }) => `${character} ${power}`);

test("a trigger answers to its own subject, and with no range or no zones to any distance", () => {
  const powers = ["self", "ally", "enemy"].map((who) => guard({ event: "harmed", who, range: "far" }, who));
  const unzoned = (id) => whoIsOffered(fight({ pcs: { pc: warrior({ powers }), friend: warrior() } }).hurt(id, 1));
  expect(["pc", "friend", "ogre"].map(unzoned)).toEqual([["pc self"], ["pc ally"], ["pc enemy"]]);

  const pcs = { pc: warrior({ powers: [...powers, guard({ event: "harmed", who: "enemy" }, "anywhere")] }) };
  const table = fight({ pcs, zones: row("a", "b"), at: { pc: "a", ogre: "b" } });
  expect(whoIsOffered(table.hurt("pc", 1).hurt("ogre", 1))).toEqual(["pc self", "pc anywhere"]);
  expect(table.seen("reactionOffered").map(({ offer }) => offer)).toEqual(offers(table));
});

test("a Defeat is a trigger, and a power that is no attack sets off no Brace", () => {
  const pcs = { pc: warrior({ powers: [guard({ event: "defeated", who: "enemy" })] }) };
  expect(whoIsOffered(fight({ pcs }).hurt("ogre", 1).hurt("ogre", 99))).toEqual(["pc test"]);
  const table = fight({ foes: { ogre: ogre({ powers: [power([])] }) } }).turn("warrior");
  expect(offers(table.go("ogre").roll("ogre", "test", ["warrior"]))).toEqual([]);
});

test("taking an offer leaves other characters theirs, and one's own for other triggers", () => {
  const avenger = warrior({ powers: [guard({ event: "harmed", who: "enemy" }), sample("brace")] });
  const table = fight({ pcs: { a: avenger, b: avenger, c: avenger } })
    .hurt("ogre", 1)
    .hurt("ogre", 1);
  const [first, ...rest] = offers(table);
  expect(table.objection(using("a", "brace"))).toBe("noTrigger");
  expect(table.objection({ ...using("b", "test", "ogre"), offer: first.id })).toBe("offerGone");
  expect(offers(table.roll("a", "test", ["ogre"], [], { offer: first.id }))).toEqual(rest);
  const decline = { type: "declineOffer", offer: rest[1].id };
  expect([offers(table.send(decline)), table.objection(decline)]).toEqual([rest.toSpliced(1, 1), "offerGone"]);
});

test("a Reaction that only the table can judge is always open, and spends no offer", () => {
  const table = attacked(warrior({ powers: [guard({ event: "other" }), sample("brace")] }));
  expect(whoIsOffered(table.roll("warrior", "test", ["ogre"]))).toEqual(["warrior brace"]);
});

test("only the latest 200 offers are kept", () => {
  const powers = Array.from({ length: 40 }, (_, index) => guard({ event: "harmed", who: "enemy" }, `p${index}`));
  const table = fight({ pcs: { pc: warrior({ powers }) } });
  for (let blow = 0; blow < 6; blow += 1) table.hurt("ogre", 1);
  expect(offers(table)).toEqual(
    table
      .seen("reactionOffered")
      .slice(40)
      .map(({ offer }) => offer),
  );
});
