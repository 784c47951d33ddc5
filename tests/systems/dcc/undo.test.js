/* global actor */
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem, describeWithQol } from "../../support/systems.js";
import { isCurrent, sitDownTo } from "./support.js";

const AUTOMATION = ["enableDeathClock", "enableAbilityScoreLog", "autoApplyDeadStatus"];

const sheetOf = (gm, name) =>
  gm.run((name) => {
    const { system, effects } = actor(name).toObject();
    return { system, effects: effects.map(({ name, statuses, flags }) => ({ name, statuses, flags })) };
  }, name);

const bodyButtons = (gm) =>
  gm.run(() => game.messages.filter(({ content }) => content.includes('data-action="rollTheBody"')).length);

function undoOfAFall(system) {
  test("with no Door, undoing a fall leaves the sheet as it was, whatever DCC made of the fall", async () => {
    const cast = castWith({ A1: { level: 2, stamina: 13 } });
    const { gm } = await sitDownTo(system, { cast, on: AUTOMATION, settings: { "tact.door": "nobody" } });
    for (const name of ["A1", "B1", "G1"]) {
      const before = await sheetOf(gm, name);
      await gm.damage(name, 6);
      expect(await gm.standing(name)).toBe("dead");
      await gm.api("undo");
      expect([name, await gm.standing(name), await sheetOf(gm, name)]).toEqual([name, "active", before]);
    }
    expect((await gm.plainCards()).join()).not.toMatch(/scar|saved|revived/i);
    expect(await bodyButtons(gm)).toBe(0);
  });
}

describeWithQol(undoOfAFall);

describeOnEachSystem((system) => {
  undoOfAFall(system);

  test("undoing the gift of a Door to the fallen starts no second clock", async () => {
    const cast = castWith({ A1: { level: 2 } });
    const { gm, join } = await sitDownTo(system, { cast, on: AUTOMATION, settings: { "tact.door": "nobody" } });
    await gm.damage("A1", 6);
    const before = await sheetOf(gm, "A1");
    await (await join("Assistant GM")).send({ type: "giveDoor", character: "A1", on: true });
    expect(await gm.hp("A1")).toBe(0);
    await gm.api("undo");
    expect([await gm.hp("A1"), await gm.clocks("A1")]).toEqual([-2, [2]]);
    expect((await sheetOf(gm, "A1")).system).toEqual(before.system);
  });
}, isCurrent);
