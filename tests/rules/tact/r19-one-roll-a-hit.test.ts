import { expect, test } from "vitest";
import { atDoor, skirmish } from "./support/builder";

const hitThrice = () => atDoor().hit("farmer", 1).hit("farmer", 5).hit("farmer", 2);

test("the blow that reaches 0 HP calls for no roll, however large", () => {
  expect(skirmish().hit("farmer", 1000).owed("farmer")).toBe(0);
});

test("after that each hit is one roll, asked for one at a time", () => {
  const table = hitThrice();
  expect([table.owed("farmer"), table.news()]).toEqual([3, ["hit farmer"]]);
  expect(table.roll("farmer", 5).news()).toEqual(["rolled farmer", "rollOwed farmer"]);
  expect(table.owed("farmer")).toBe(2);
});

test("death cancels the rest", () => {
  const table = hitThrice().roll("farmer", 20);
  expect(table.news()).toEqual(["rolled farmer", "died farmer", "steppedIn cooper"]);
  expect(hitThrice().kill("farmer").owed("farmer")).toBe(0);
});

test("after a 1, the next hit only takes that 1 HP", () => {
  const table = hitThrice().roll("farmer", 1);
  expect([table.hp("farmer"), table.owed("farmer")]).toEqual([0, 1]);
  expect(table.roll("farmer", 1).hit("farmer", 9).owed("farmer")).toBe(0);
});

test("zero damage, and a sheet saving 0 again, are not hits", () => {
  expect(atDoor().hit("farmer", 0).set("farmer", { hp: 0 }).owed("farmer")).toBe(0);
});

test("healing cancels no owed roll", () => {
  expect(atDoor().hit("farmer", 1).set("farmer", { hp: 4 }).roll("farmer", 15).standing("farmer")).toBe("dead");
});

test("the GM can dismiss a roll, which costs no Stamina", () => {
  const table = atDoor().hit("farmer", 1).hit("farmer", 1).gm("dismissRoll", "farmer");
  expect(table.news()).toEqual(["rollDismissed farmer", "rollOwed farmer"]);
  expect(table.gm("dismissRoll", "farmer").end().farmer.losesScore).toBe(false);
});

test("a hit on the dead calls for no roll", () => {
  expect(atDoor().kill("farmer").hit("farmer", 1).news()).toEqual(["hit farmer"]);
});
