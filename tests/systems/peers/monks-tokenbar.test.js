/* global token, actor */
import { expect, test } from "vitest";
import { useBrowser } from "../../browser/support/play.js";
import { describeWithPackages } from "../../support/systems.js";
import { CAST } from "../../support/table.js";
import { sitWith } from "./support.js";

/** Which of these tokens the user can move now. */
async function movable(user, ...names) {
  const moved = [];
  for (const name of names) {
    const step = async (name) => {
      const { y } = token(name);
      await token(name).update({ y: y === 100 ? 200 : 100 });
      return token(name).y !== y;
    };
    if (await user.does.run(step, name)) moved.push(name);
  }
  return moved;
}

describeWithPackages("With Monk's TokenBar", ["MONKS_TOKENBAR_PATH"], (tokenBar) => {
  useBrowser();

  test("the movement lock frees only the Active character, on their turn, and lets a replacement through", async () => {
    const { gm, a } = await sitWith([tokenBar]);
    await gm.does.combat("startCombat");
    expect(await movable(a, "A1", "A2")).toEqual(["A1"]);
    await gm.photograph("tokenbar-gm");
    const placeOf = (name) => a.does.run((name) => [token(name).x, token(name).y], name);
    const place = await placeOf("A1");
    await a.does.api("tapOut", "A1");
    expect(await placeOf("A2")).toEqual(place);
    await gm.does.combat("nextRound");
    expect(await movable(a, "A1", "A2", "A3")).toEqual(["A2"]);
    await a.does.api("switchOut", "A2", "A3");
    expect(await movable(a, "A1", "A2", "A3")).toEqual([]);

    // Its button on the row frees whoever is in the slot now.
    await gm.click(gm.row("A3").locator("[data-action=toggleMovement]"));
    expect(await movable(a, "A2", "A3")).toEqual(["A3"]);
    await gm.does.run(() => game.MonksTokenBar.changeMovement("free", [token("A2").object]));
    expect(await movable(a, "A1", "A2")).toEqual(["A2"]);
    await gm.does.run(async () => void (await game.combat.delete()));
    expect(await movable(a, "A1", "A2", "A3")).toEqual(["A1", "A2", "A3"]);
  });
});

describeWithPackages("With Monk's TokenBar, in dnd5e", ["MONKS_TOKENBAR_PATH", "DND5E_PATH"], (tokenBar, system) => {
  useBrowser();

  const hp = { value: 4, max: 4 };
  const cast = CAST.map((member) =>
    member.player
      ? { ...member, type: "character", system: { attributes: { hp } }, items: [] }
      : {
          ...{ ...member, type: "npc", system: { attributes: { hp }, details: { cr: 0.5 } } },
          items: [{ name: "Scimitar", type: "weapon" }],
        },
  );

  test("the XP and loot windows count the benches and the fallen, once each", async () => {
    const settings = {
      "monks-tokenbar.loot-sheet": "item-piles",
      "monks-tokenbar.only-use-defeated": true,
      "monks-tokenbar.divide-xp": "equal-split",
    };
    const { gm, a } = await sitWith([tokenBar], { system, cast, settings });
    // It opens the loot window only if a loot module is active, which it needs only to hand the loot out.
    await gm.does.run(() => void game.modules.set("item-piles", { active: true }));
    await gm.does.combat("startCombat");
    await a.does.api("tapOut", "A1");
    for (const name of ["G1", "G3"]) await gm.does.run(async (name) => void (await actor(name).applyDamage(9)), name);
    await gm.does.run(async () => void (await game.combat.delete()));
    await gm.photograph("tokenbar-xp");

    const found = await gm.does.run(() => {
      const [xp, loot] = ["assignexperience", "lootables"].map((id) => foundry.applications.instances.get(id));
      return {
        total: xp.xp,
        shares: xp.actors.map(({ actor, xp }) => `${actor.name} ${xp}`).sort(),
        bodies: loot.entries.flatMap(({ tokens }) => tokens.map(({ name }) => name)).sort(),
        loot: loot.entries.flatMap(({ items }) => items.map(({ name, quantity }) => `${quantity} ${name}`)),
      };
    });
    expect(found).toEqual({
      total: 300,
      shares: ["A1 60", "A2 60", "A3 60", "B1 60", "B2 60"],
      bodies: ["G1", "G3"],
      loot: ["2 Scimitar"],
    });
  });
});
