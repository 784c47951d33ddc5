import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { isCurrent, sitDownTo } from "./support.js";

describeOnEachSystem((system) => {
  test("undoing a natural 1 gives back the clock that it ended, and a later fall does not", async () => {
    const cast = castWith({ B1: { level: 3 }, B2: { late: true } });
    const { gm, b } = await sitDownTo(system, { cast, begin: false, on: ["enableDeathClock"] });
    await gm.damage("B1", 4);
    await gm.combat("startCombat");
    const effects = () => gm.run(() => game.actors.getName("B1").effects.map(({ id }) => id));
    const before = await effects();
    expect(before).toHaveLength(1);
    await b.api("stand", "B1");
    await gm.damage("B1", 1);
    await gm.fixDice(1, 1);
    await b.api("rollDeathsDoor", "B1");
    expect([await gm.hp("B1"), await effects()]).toEqual([1, []]);
    await gm.api("undo");
    expect([await gm.hp("B1"), await effects()]).toEqual([0, before]);

    await b.api("rollDeathsDoor", "B1");
    await gm.damage("B1", 1);
    expect([await gm.hp("B1"), await effects()]).toEqual([0, []]);
  });
}, isCurrent);
