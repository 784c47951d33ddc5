import { expect, test } from "vitest";
import { id, ids, Table } from "./table";

test("an absent player's characters sit out until the mark is lifted", () => {
  const table = new Table();
  table.play({ type: "absent", seat: "ann", lentTo: null });
  expect([table.marchers(), table.onPoint()]).toEqual([["b1", "b2"], ["b1"]]);
  table.play({ type: "present", seat: "ann" });
  expect(table.marchers()).toHaveLength(5);
});

test("a loan gives ownership, follows a change of borrower, and is returned as it was found", () => {
  const table = new Table();
  table.sheet("a1").ownership = { ann: 3, bob: 2 };
  table.play({ type: "absent", seat: "ann", lentTo: "bob" });
  expect([table.runBy("bob").length, table.roster("ann").length, table.sheet("a1").ownership]).toEqual([
    5,
    3,
    { ann: 3, bob: 3 },
  ]);
  table.play({ type: "absent", seat: "ann", lentTo: "cat" });
  expect(table.sheet("a1").ownership).toEqual({ ann: 3, bob: 2, cat: 3 });
  table.play({ type: "present", seat: "ann" });
  expect([table.runBy("ann").length, table.sheet("a1").ownership]).toEqual([3, { ann: 3, bob: 2 }]);
});

test("characters sit out if their borrower leaves too, and nobody lends to the absent", () => {
  const table = new Table();
  table.play({ type: "absent", seat: "ann", lentTo: "bob" });
  table.play({ type: "absent", seat: "bob", lentTo: "cat" });
  expect([table.runBy("cat"), table.sheet("a1").ownership]).toEqual([["b1", "b2"], { ann: 3 }]);
  expect(table.play({ type: "absent", seat: "cat", lentTo: "ann" })).toBe("borrowerAbsent");
});

test("a character who is given to the borrower for good keeps the ownership", () => {
  const table = new Table();
  table.play({ type: "absent", seat: "ann", lentTo: "bob" });
  table.play({ type: "seat", actors: ids("a1"), seat: "bob", grant: true });
  table.play({ type: "present", seat: "ann" });
  expect([table.sheet("a1").ownership.bob, table.sheet("a2").ownership.bob]).toEqual([3, undefined]);
});

test("an absence moves those who are in a fight", () => {
  const table = new Table();
  table.sheet("a1").fighting = true;
  table.play({ type: "absent", seat: "ann", lentTo: null });
  expect(table.writes).toEqual([{ kind: "reseat", actors: [id("a1")], seat: "unassigned", loan: true }]);
});
