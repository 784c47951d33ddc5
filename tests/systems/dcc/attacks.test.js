import { expect, test } from "vitest";
import { describeOnEachSystem } from "../../support/systems.js";
import { sitDownTo } from "./support.js";

describeOnEachSystem((system) => {
  test.for([true, false])("with automation %s, a Tap-Out waits for the damage, but not for a miss", async (on) => {
    const { gm, a, b } = await sitDownTo(system);
    await gm.set("dcc.automateDamageFumblesCrits", on);
    await gm.attack("G1", "A1", 15);
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("active");
    expect((await a.inFight("A1")).waiting).toMatchObject({ move: "tapOut" });
    await gm.damage("A1", 2);
    expect([await a.standing("A1"), await a.hp("A1"), await a.hp("A2")]).toEqual(["tapped", 2, 4]);

    await gm.attack("G2", "B1", 3);
    await b.api("tapOut", "B1");
    expect(await b.standing("B1")).toBe("tapped");
  });

  test("a spell that takes hold is aimed at all its targets until the turn ends, and a failed one at nobody", async () => {
    const { gm, a } = await sitDownTo(system);
    const threats = async () => [(await gm.inFight("A1")).threats, (await gm.inFight("B1")).threats];
    await gm.cast("G1", ["A1", "B1"], 5);
    expect(await threats()).toEqual([0, 0]);
    await gm.cast("G1", ["A1", "B1"], 15);
    expect(await threats()).toEqual([1, 1]);
    await a.api("tapOut", "A1");
    expect(await a.standing("A1")).toBe("active");
    await gm.combat("nextTurn");
    expect(await a.standing("A1")).toBe("tapped");
  });

  test("a player's Passive can neither attack nor cast, and the GM's is only warned", async () => {
    const { gm, a } = await sitDownTo(system);
    await a.attack("A2", "G1", 15);
    await a.cast("A2", "G1", 15);
    expect([await gm.dccCards("isToHit"), await gm.dccCards("RollType")]).toEqual([0, 0]);
    expect(a.notices()).toEqual([expect.stringContaining("A2"), expect.stringContaining("A2")]);

    await gm.attack("G3", "A1", 15);
    await gm.cast("G3", "A1", 15);
    expect([await gm.dccCards("isToHit"), await gm.dccCards("RollType")]).toEqual([1, 1]);
    expect(gm.notices()).toEqual([expect.stringContaining("G3"), expect.stringContaining("G3")]);
  });
});
