import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

test("the skull button kills outright, with no roll", () => {
  const table = skirmish().kill("farmer");
  expect([table.standing("farmer"), table.body("farmer").dead, table.hp("farmer")]).toEqual(["dead", true, 4]);
});

test("a body that is recovered alive comes back as a Passive", () => {
  const table = atDoor().kill("farmer").set("farmer", { dead: false, hp: 1 });
  expect([table.standing("farmer"), table.news()]).toEqual(["passive", ["recovered farmer"]]);
});

test("someone who is killed after tapping out counts as dead", () => {
  expect(skirmish().tapOut("farmer").kill("farmer").standing("farmer")).toBe("dead");
});
