/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

describe.each(VERSIONS)("combat on %i", (version) => {
  async function fight(switches) {
    const table = await open(version, { switches });
    await table.gm.run(async () => void (await (await probe.fight()).startCombat()));
    const events = (client = table.gm) => client.run(() => probe.turnEvents.splice(0));
    const current = () => table.player.run(() => `${game.combat.round} ${game.combat.combatant.name}`);
    return { ...table, events, current, opening: await events() };
  }

  test("turn events run in order on the active GM alone [API Combat]", async () => {
    const { gm, player, join, events, opening } = await fight();
    const assistant = await join("Assistant GM");
    expect(opening).toEqual(["StartRound 1", "StartTurn Ann"]);
    for (let turn = 0; turn < 3; turn++) await player.run(() => game.combat.nextTurn());
    expect((await events(gm)).slice(-4)).toEqual(["EndTurn Cy", "EndRound 1", "StartRound 2", "StartTurn Ann"]);
    expect([await events(player), await events(assistant)]).toEqual([[], []]);
  });

  test("a turn that is jumped over starts and ends as skipped; going back fires nothing [#11998, #11997]", async () => {
    const { gm, events, current } = await fight();
    await gm.run(() => game.combat.update({ turn: 2 }));
    expect(await events()).toEqual(["EndTurn Ann", "StartTurn Bob skipped", "EndTurn Bob skipped", "StartTurn Cy"]);
    await gm.run(() => game.combat.previousTurn());
    expect([await events(), await current()]).toEqual([[], "1 Bob"]);
  });

  test("combatTurn fires on the caller, and combatTurnChange everywhere unless turnEvents is false [#9664]", async () => {
    const { gm, player } = await fight();
    for (const client of [gm, player])
      await client.run(() => probe.watch("combatTurn", "combatRound", "combatTurnChange"));
    await gm.run(() => game.combat.nextTurn());
    await gm.run(() => game.combat.update({ turn: 2 }, { turnEvents: false }));
    expect([await gm.seen(), await player.seen()]).toEqual([["combatTurn", "combatTurnChange"], ["combatTurnChange"]]);
  });

  test("the turn follows its holder through reordering, and passes on if they leave [#12747, #12009, #9741]", async () => {
    const { gm, events, current } = await fight();
    await gm.run(() => game.combat.combatants.getName("Cy").update({ initiative: 40 }));
    await gm.run(() => game.combat.createEmbeddedDocuments("Combatant", [{ name: "Di", initiative: 50 }]));
    expect([await current(), await events()]).toEqual(["1 Ann", []]);
    await gm.run(() => game.combat.combatant.delete());
    expect([await current(), await events()]).toEqual(["1 Bob", ["Exit Ann", "StartTurn Bob"]]);
  });

  test.each([true, false])(
    "combatTurn sets the turn with a combatant's write (coreOverwritesCombatTurn: %s) [API Combatant]",
    async (coreOverwritesCombatTurn) => {
      const { gm, current } = await fight({ coreOverwritesCombatTurn });
      await gm.run(() => game.combat.combatant.update({ initiative: 31 }, { combatTurn: 2 }));
      expect(await current()).toBe(coreOverwritesCombatTurn ? "1 Ann" : "1 Cy");
    },
  );

  test("the defeated take turns unless skipDefeated is on [API Combat]", async () => {
    const { gm, current } = await fight();
    await gm.run(async () => {
      await probe.token("Bob").actor.toggleStatusEffect("dead");
      await game.combat.combatants.getName("Cy").update({ defeated: true });
      await game.combat.nextTurn();
    });
    expect(await current()).toBe("1 Bob");
    await gm.run(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
    await gm.run(() => game.combat.nextTurn());
    expect(await current()).toBe("2 Ann");
  });

  test("rollNPC and rollAll roll the system's formula for those who have not rolled [API Combat]", async () => {
    const { gm } = await fight();
    const result = await gm.run(async () => {
      await game.combat.resetAll();
      CONFIG.Dice.randomUniform = () => 0.5;
      await game.combat.rollNPC();
      CONFIG.Dice.randomUniform = () => 0;
      await game.combat.rollAll();
      return [game.combat.combatants.map(({ initiative }) => initiative), game.messages.size];
    });
    expect(result).toEqual([[22, 12, 12], 3]);
  });

  test.each([true, false])(
    "endCombat asks first (deletingCombatCallsExit: %s) [dnd5e documents/combat.mjs]",
    async (deletingCombatCallsExit) => {
      const { gm, events } = await fight({ deletingCombatCallsExit });
      for (const [answer, left] of [
        ["no", 1],
        ["yes", 0],
      ]) {
        await gm.run(() => void game.combat.endCombat());
        await gm.run((action) => document.querySelector(`[data-action=${action}]`).click(), answer);
        expect(await gm.run(() => game.combats.size)).toBe(left);
      }
      expect(await events()).toHaveLength(deletingCombatCallsExit ? 3 : 0);
    },
  );

  test.each([true, false])(
    "the turn marker waits for a refresh after a change of token (turnMarkerFollowsTokenId: %s) [torgeternity]",
    async (turnMarkerFollowsTokenId) => {
      const { gm } = await fight({ turnMarkerFollowsTokenId });
      const marked = () => gm.run(() => [...canvas.tokens.turnMarkers].map(({ name }) => name));
      await gm.run(() => game.combat.nextTurn());
      await gm.run(() => game.combat.combatant.update({ tokenId: probe.token("Cy").id }));
      expect(await marked()).toEqual([turnMarkerFollowsTokenId ? "Cy" : "Bob"]);
      await gm.run(() =>
        canvas.tokens.placeables.forEach((token) => token.renderFlags.set({ refreshTurnMarker: true })),
      );
      expect(await marked()).toEqual(["Cy"]);
    },
  );

  test("a round moves the world's time by roundTime [API CONFIG.time]", async () => {
    const { gm, player } = await fight();
    await gm.run(() => ((CONFIG.time.roundTime = 6), game.combat.nextRound()));
    expect(await player.run(() => game.time.worldTime)).toBe(6);
  });
});

test("14 counts an effect's rounds from when its bearer joined, and not once their Combatant is gone [dnd5e issue 7434]", async () => {
  const { gm } = await open(14);
  const remaining = await gm.run(async () => {
    const dan = await probe.hero({ name: "Dan" });
    const duration = { value: 3, units: "rounds" };
    const [effect] = await dan.createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", duration }]);
    const combat = await probe.fight();
    await combat.update({ round: 8, turn: 0 });
    const [row] = await combat.createEmbeddedDocuments("Combatant", [{ actorId: dan.id }]);
    await combat.nextRound();
    const counted = effect.updateDuration().remaining;
    await row.delete();
    return [counted, effect.updateDuration().remaining];
  });
  expect(remaining).toEqual([2, 3]);
});
