import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

test("healing counts up from 0 and costs nothing", () => {
  const table = skirmish().hit("farmer", 9).stand("farmer").set("farmer", { hp: 2 });
  expect(table.end().farmer).toMatchObject({ hp: 2, losesScore: false, bleeds: null });
});

test("someone who is healed and brought down again is asked again", () => {
  const table = atDoor().set("farmer", { hp: 2 }).hit("farmer", 5);
  expect([table.asked("farmer"), table.owed("farmer")]).toEqual([true, 0]);
});
