/* global token, actor */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";
import { windowOf } from "./support.js";

test("a harmful condition that outlasts the fight is listed, Active or benched, until it ends", async () => {
  const { gm, a } = await sitDown();
  const summary = async () => (await a.cards()).at(-1).text;
  for (const name of ["A1", "A2"]) await gm.addEffect(name, { name: "Poison", statuses: ["poison"] }, 3);
  await gm.addEffect("A3", { name: "Asleep", statuses: ["sleep"] });
  await gm.addEffect("B1", { name: "Blessed", statuses: ["bless"] });
  await gm.combat("delete");
  const aftermath = windowOf(gm, "tact-aftermath");
  expect(await aftermath.text()).toMatch(/A1 .*Poison.*A2 .*Poison.*A3 .*Asleep.*Nothing to settle B1 4\/4 HP B2/);
  expect(await summary()).toMatch(/A1 Still suffering from: Poison\. A2 Still/);

  await aftermath.press("Waive", "A1", "condition-0");
  await gm.status("A2", "poison", false);
  expect([await gm.statuses("A1"), (await summary()).includes("Poison")]).toEqual([[], false]);
});

test("someone who died at 0 HP is alive once the dead status is taken off", async () => {
  const { gm } = await sitDown();
  await gm.damage("A1", 4);
  await gm.status("A1", "dead");
  await gm.combat("delete");
  await gm.status("A1", "dead", false);
  expect((await gm.cards()).at(-1).text).toContain("A1 Fell, but is alive after all. Stable at 0 HP.");
});

test("whoever rolled is charged and can be waived, although their token has since been given another actor", async () => {
  const { gm } = await sitDown({ cast: castWith({}, { name: "Bear", player: "Player 1", late: true }) });
  const stamina = () => gm.run(() => game.actors.getName("A1").system.abilities.sta.value);
  await gm.damage("A1", 4);
  await gm.api("stand", "A1");
  await gm.damage("A1", 1);
  await gm.fixDice(5);
  await gm.api("rollDeathsDoor", "A1");
  await gm.run(async () => void (await token("A1").update({ name: "Bear form", actorId: actor("Bear").id })));
  await gm.combat("delete");
  expect(await stamina()).toBe(10);
  await windowOf(gm, "tact-aftermath").press("Waive", "A1", "loss");
  expect([await stamina(), await gm.stamina("Bear")]).toEqual([11, [11, 11]]);
});
