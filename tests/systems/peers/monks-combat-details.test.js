/* global token */
import { expect, test } from "vitest";
import { useBrowser } from "../../browser/support/play.js";
import { describeWithPackages } from "../../support/systems.js";
import { castWith } from "../../support/table.js";
import { sitWith } from "./support.js";

const YOUR_TURN = expect.stringMatching(/your turn/i);
const UP_NEXT = expect.stringMatching(/next/i);

const addPlaceholder = (user, name, initiative) =>
  user.does.run(
    ([name, initiative]) =>
      game.MonksCombatDetails.createPlaceholder({
        combatant: token(name).combatant,
        name: `${name} again`,
        initiative,
      }),
    [name, initiative],
  );

const set = (user, key, value) =>
  user.does.run(
    async ([key, value]) => void (await game.settings.set("monks-combat-details", key, value)),
    [key, value],
  );

const suiteFor = (version) => (monks) => {
  useBrowser();
  const sit = (options) => sitWith([monks], { version, ...options });

  test("turn notices go to the player whose slot it is, once, whoever is in it", async () => {
    const { gm, a } = await sit();
    await gm.does.combat("startCombat");
    expect(await a.heard()).toEqual([YOUR_TURN]);
    await a.photograph(`monks-${version}-player`);
    await gm.photograph(`monks-${version}-gm`);
    await a.press("Switch-Out", a.row("A1", "#combat-popout"));
    await a.press("Step in", a.entry("A2", a.page.locator("#combat-popout")));
    await gm.does.damage("G1", 9);
    await gm.does.combat("nextTurn");
    expect([await gm.does.turn(), await a.heard()]).toEqual(["1:B1", []]);
    await gm.does.combat("nextTurn");
    await a.does.api("tapOut", "A2");
    expect(await a.heard()).toEqual([UP_NEXT]);
    await gm.does.combat("nextTurn");
    expect([await gm.does.turn(), await a.heard()]).toEqual(["2:A1", [YOUR_TURN]]);
    await a.does.combat("nextTurn");
    await gm.does.run(async () => void (await game.combat.delete()));
    expect(await a.heard()).toEqual([]);
  });

  test("auto-defeat kills nobody at Death's Door, and never marks a replacement", async () => {
    const cast = castWith({}, { name: "G4", copyOf: "Goblin" });
    const { gm: page, a } = await sit({ cast, settings: { "monks-combat-details.auto-defeated": "all-zero" } });
    const gm = page.does;
    await gm.combat("startCombat");
    await gm.damage("A1", 4);
    await gm.update("B1", { "system.attributes.hp.value": 0 });
    expect([await gm.statuses("A1"), await gm.statuses("B1"), await a.standing("A1")]).toEqual([[], [], "active"]);

    await gm.damage("G1", 4);
    await gm.update("G2", { "system.attributes.hp.value": 0 });
    const statuses = () => Promise.all(["G1", "G2", "G3", "G4"].map(gm.statuses));
    expect([await gm.rows(), await statuses()]).toEqual([
      ["A1", "G3", "B1", "G4"],
      [["dead"], ["dead"], [], []],
    ]);
    expect(await gm.run(() => game.combat.turns.some(({ isDefeated }) => isDefeated))).toBe(false);
    await gm.api("undo");
    expect([await gm.rows(), await statuses()]).toEqual([
      ["A1", "G3", "B1", "G2"],
      [["dead"], [], [], []],
    ]);
  });

  test("hiding the dead keeps neither the death nor the replacement from the players", async () => {
    const { gm, a } = await sit({ settings: { "monks-combat-details.invisible-dead": true } });
    await gm.does.combat("startCombat");
    await gm.does.damage("G1", 9);
    expect(await gm.does.run(() => [token("G1").hidden, token("G3").hidden])).toEqual([true, false]);
    expect(await a.row("G3", "#combat-popout").count()).toBe(1);
    const cards = await a.does.cards();
    expect(cards.at(-1)).toMatchObject({ text: expect.stringMatching(/G1.*G3/), whispered: false });
    await gm.does.api("undo");
    expect([await gm.standing("G1"), await gm.does.statuses("G1")]).toEqual(["active", []]);
  });

  test("a placeholder keeps its place, is no character, and gets nobody killed", async () => {
    const { gm, a } = await sit({ settings: { "monks-combat-details.auto-defeated": "all-zero" } });
    await gm.does.combat("startCombat");
    await addPlaceholder(gm, "G1", 7);
    await addPlaceholder(gm, "A1", 6);
    await gm.does.combat("nextRound");
    await a.does.api("switchOut", "A1", "A2");
    expect(await gm.does.rows()).toEqual(["A2", "G1", "B1", "G1 again", "A1 again", "G2"]);
    await gm.does.update("A1", { "system.attributes.hp.value": 0 });
    expect([await gm.does.statuses("A1"), await a.standing("A1")]).toEqual([[], "passive"]);
    await gm.does.damage("G1", 4);
    expect(await gm.does.rows()).toEqual(["A2", "G3", "B1", "G1 again", "A1 again", "G2"]);
    expect([await gm.does.statuses("G1"), await gm.does.statuses("G3")]).toEqual([["dead"], []]);
  });

  test("nobody is asked about the initiative of the bench, and a reroll each round keeps the same Actives", async () => {
    const { gm } = await sit({ cast: castWith({ G2: { initiative: null } }) });
    await gm.does.combat("startCombat");
    await set(gm, "reroll-initiative", true);
    await gm.does.combat("nextTurn");
    await gm.fixDice(2, 5, 19, 9);
    await gm.does.combat("nextRound");
    const rows = await gm.does.rows();
    expect([rows.toSorted(), await gm.does.turn()]).toEqual([["A1", "B1", "G1", "G2"], `2:${rows[0]}`]);
    expect(await gm.does.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([19, 9, 5, 2]);
  });
};

describeWithPackages("With Monk's Combat Details 14, on Foundry 14", ["MONKS_COMBAT_PATH"], suiteFor(14));
describeWithPackages("With Monk's Combat Details 13, on Foundry 13", ["MONKS_COMBAT_13_PATH"], suiteFor(13));
