import { expect, test } from "vitest";
import { LIMITS } from "../../../src/rules/tact/limits";
import { id, ids, Table } from "./table";

test("the party is everyone with a seat, and only the ready enter a fight", () => {
  const table = new Table();
  table.play({ type: "availability", actors: ids("a1"), state: "away" });
  table.play({ type: "availability", actors: ids("b2"), state: "reserve" });
  table.die("a2");
  expect(["a1", "a2", "a3", "b2", "p1"].map(table.state)).toEqual(["away", "dead", "ready", "reserve", undefined]);
  expect(table.marchers()).toEqual(["a3", "b1"]);
});

test("a player orders their own roster and nothing else, and the first on their feet is on point", () => {
  const table = new Table();
  const order = { type: "order", seat: "ann", order: ids("a3", "a1") } as const;
  expect(table.play(order, { by: "bob" })).toBe("notYours");
  expect(table.play({ ...order, order: ids("a3", "b1") }, { by: "ann" })).toBe("rosterChanged");
  expect(table.play({ type: "seat", actors: ids("b1"), seat: "ann" }, { by: "ann" })).toBe("gmOnly");
  table.play(order, { by: "ann" });
  expect(table.roster("ann")).toEqual(["a3", "a2", "a1"]);
  table.sheet("a3").hp = 0;
  expect(table.onPoint().sort()).toEqual(["a2", "b1"]);
  table.sheet("b1").isCompanion = true;
  expect(table.onPoint().sort()).toEqual(["a2", "b2"]);
});

test("a deal evens out the rosters, and whoever is over the limit is the reserve that replaces a loss", () => {
  const table = new Table();
  table.play({ type: "deal", actors: ids("p4", "p3", "p2", "p1"), seats: ["ann", "bob"], most: 4, grant: true });
  expect([table.roster("ann"), table.roster("bob")]).toEqual([
    ["a1", "a2", "a3", "p3"],
    ["b1", "b2", "p4", "p2"],
  ]);
  expect([table.state("p1"), table.sheet("p3").ownership, table.sheet("p1").ownership]).toEqual([
    "reserve",
    { ann: 3 },
    {},
  ]);
  table.play({ type: "replace", seat: "cat" });
  expect([table.roster("cat"), table.state("p1")]).toEqual([["p1"], "ready"]);
  expect(table.play({ type: "replace", seat: "cat" })).toBe("emptyReserve");
});

test("a replacement never takes another player's reserve", () => {
  const table = new Table();
  table.play({ type: "availability", actors: ids("a3"), state: "reserve" });
  expect([table.play({ type: "replace", seat: "bob" }), table.play({ type: "replace", seat: "ann" })]).toEqual([
    "emptyReserve",
    undefined,
  ]);
});

test("a deleted actor leaves a gap until it is removed, and a deleted user leaves their characters without a seat", () => {
  const table = new Table();
  table.play({ type: "seat", actors: ids("p1"), seat: "cat" });
  table.sheets.delete(id("a2"));
  table.players.delete("cat");
  table.play({ type: "sync" });
  expect([table.roster("ann"), table.state("a2"), table.roster(null)]).toEqual([["a1", "a2", "a3"], "gone", ["p1"]]);
  expect(table.marchers()).toEqual(["a1", "a3", "b1", "b2"]);
  table.play({ type: "remove", actors: ids("a2", "a3") });
  expect(table.roster("ann")).toEqual(["a1"]);
});

test("a party that nobody has used stores nothing", () => {
  const table = new Table();
  const before = table.party;
  table.play({ type: "sync" });
  expect(table.party).toEqual(before);
});

test("the party stops at its limit", () => {
  const table = new Table();
  const crowd = Array.from({ length: LIMITS.characters - 5 }, (_, index) => id(`x${index}`));
  for (const actor of crowd) table.sheets.set(actor, table.sheet("p1"));
  expect(table.play({ type: "deal", actors: crowd, seats: ["ann", "bob"] })).toBeUndefined();
  expect(table.play({ type: "seat", actors: ids("p1"), seat: "ann" })).toBe("partyFull");
  expect(table.play({ type: "seat", actors: ids("b1"), seat: "ann" })).toBeUndefined();
});
