/* global actor */
import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { HP } from "./routes.js";
import { sitDownTo } from "./support.js";

describeOnEachSystem((system) => {
  test.each([
    { bonus: "3", healed: 2, shown: 9, stored: 6 },
    { bonus: "3", healed: 9, shown: 10, stored: 7 },
    { bonus: "3", healed: 0, shown: 7, stored: 4 },
    { bonus: "-2", healed: 1, shown: 3, stored: 5 },
  ])("healing $healed under an effect of $bonus HP leaves the effect out of what is stored", async (row) => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({ A1: { maxHp: 10 } }) });
    await gm.addEffect("A1", { name: "Vigour", changes: [{ key: HP, mode: 2, value: row.bonus }] });
    await a.run(async (healed) => void (await actor("A1").applyDamage(healed, -1)), row.healed);
    expect([await gm.hp("A1"), await gm.read("A1", `_source.${HP}`)]).toEqual([row.shown, row.stored]);
    expect(await gm.dccCards("isApplyDamage")).toBe(row.healed > 0 ? 1 : 0);
  });

  test("the token's bar sets the HP that is shown, under an effect of 3 HP", async () => {
    const { gm, a } = await sitDownTo(system, { cast: castWith({ A1: { maxHp: 15 } }) });
    await gm.addEffect("A1", { name: "Vigour", changes: [{ key: HP, mode: 2, value: "3" }] });
    const onBar = async (args) => void (await actor("A1").modifyTokenAttribute("attributes.hp", ...args));
    const seen = [];
    for (const typed of [[3, true], [12], [9, true], [2]]) {
      await a.run(onBar, typed);
      seen.push(await gm.hp("A1"));
    }
    expect(seen).toEqual([10, 12, 15, 2]);
  });
});
