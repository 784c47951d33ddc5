import { expect, test } from "vitest";
import { seatFor } from "../../../src/rules/tact/claims";
import { skirmish } from "./support/builder";

const nobody = { given: null, assignedTo: [], owners: [], ally: false };

test.each([
  ["the GM's choice comes first", { given: "p3", assignedTo: ["p2"], owners: ["p1"] }, "p3"],
  ["then the user whose assigned character it is", { assignedTo: ["p2"], owners: ["p1", "p2"] }, "p2"],
  ["then its only owner", { owners: ["p1"] }, "p1"],
  ["a shared character waits unassigned", { owners: ["p1", "p2"] }, "unassigned"],
  ["so does one assigned to two users", { assignedTo: ["p1", "p2"], owners: ["p1"] }, "unassigned"],
  ["so does an ally with no owner", { ally: true }, "unassigned"],
  ["everyone else is the GM's", {}, "gm"],
])("%s", (_, claims, seat) => {
  expect(seatFor({ ...nobody, ...claims })).toBe(seat);
});

test("the unassigned are safe as Passives until the GM seats them", () => {
  const table = skirmish({ unassigned: ["mule"] }).hit("mule", 3);
  expect([table.standing("mule"), table.hp("mule")]).toEqual(["passive", 4]);
  expect(table.order()).toEqual(["farmer", "beastman"]);
  expect(table.seat("mule", "p2").standing("mule")).toBe("active");
});
