import { makeFight, viewFight } from "./in-page.js";
import { clearScreen, expectSoon } from "./session.js";

// Selectors name actions, not labels, so that the world may be in any language.

const STAND_OUTSIDE_SIDEBAR = "[data-tact=stand]:not(#sidebar *)";

async function click(page, selector) {
  await page.locator(selector).filter({ visible: true }).first().click();
  // TACT ignores a click on a button that has just appeared under the pointer.
  await page.mouse.move(0, 0);
}

const showTab = (page, name) => page.evaluate((name) => (ui[name].activate(), ui.sidebar.expand()), name);

const openHud = (page, uuid) =>
  page.evaluate(async (uuid) => {
    const { object } = fromUuidSync(uuid);
    object.control();
    await canvas.tokens.hud.bind(object);
  }, uuid);

const closeHud = (page) => page.evaluate(async () => void (await canvas.tokens.hud.close()));

async function typeOnBar(page, uuid, text) {
  await openHud(page, uuid);
  await page.fill("#token-hud input[name=bar1]", text);
  await page.keyboard.press("Enter");
}

/** Runs in the page: what the fight shows there, by name. */
function readFight({ combat: id, tokens, keys }) {
  const { api } = game.modules.get("tact");
  const combat = game.combats.get(id);
  const { actor } = fromUuidSync(tokens.Ada);
  const poison = actor.effects.getName("Poison");
  const rows = [...ui.combat.element.querySelectorAll("li.combatant[data-combatant-id]")];
  const all = {
    round: combat?.round,
    rows: rows.map(({ dataset }) => combat?.combatants.get(dataset.combatantId)?.name),
    standings: ["Ada", "Bram", "Cora"].map((name) => api.standing(tokens[name])),
    poison: poison?.disabled ? "paused" : poison && Math.ceil(poison.updateDuration().remaining),
    hp: actor.system.attributes?.hp?.value,
    owed: api.owedRolls(tokens.Ada),
  };
  return Object.fromEntries(keys.map((key) => [key, all[key]]));
}

async function addPoison(uuid) {
  const duration = game.release.generation >= 14 ? { value: 5, units: "rounds" } : { rounds: 5 };
  const data = { name: "Poison", img: "icons/svg/poison.svg", duration };
  await fromUuidSync(uuid).actor.createEmbeddedDocuments("ActiveEffect", [data]);
}

/** Plays a fight as a GM and a player. `step(title, act)` reports each part, and throws if it fails. */
export async function playFight(step, { gm, player, playerId }) {
  let fight, tokens;
  async function bothSee(wanted) {
    for (const page of [gm, player]) await expectSoon(page, readFight, { ...fight, keys: Object.keys(wanted) }, wanted);
  }
  async function nextRound(round) {
    await click(gm, "#combat [data-action=nextRound]");
    await bothSee({ round });
  }
  const stepIn = (name) => `.tact-picker [data-character="${tokens[name]}"] [data-command]`;

  await step("Begin Combat leaves one of the player's three characters in the tracker", async () => {
    fight = await gm.evaluate(makeFight, playerId);
    ({ tokens } = fight);
    for (const page of [gm, player]) {
      await expectSoon(page, (id) => game.combats.get(id)?.combatants.size, fight.combat, 4);
      await clearScreen(page);
      await page.evaluate(viewFight, fight);
      await showTab(page, "combat");
    }
    await click(gm, "#combat [data-action=startCombat]");
    await bothSee({ round: 1, rows: ["Ada", "Goblin"], standings: ["active", "passive", "passive"] });
  });

  await step("A Switch-Out from the tracker pauses a poison", async () => {
    await gm.evaluate(addPoison, tokens.Ada);
    await nextRound(2);
    await bothSee({ poison: 4 });
    await click(player, "#combat [data-tact=switchOut]");
    await click(player, `#combat ${stepIn("Bram")}`);
    await bothSee({ rows: ["Bram", "Goblin"], standings: ["passive", "active", "passive"], poison: "paused" });
  });

  await step("A Switch-Out from the token's HUD brings the poison back with the time that it had", async () => {
    await nextRound(3);
    await openHud(player, tokens.Bram);
    await click(player, "#token-hud [data-tact=switchOut]");
    await click(player, `#token-hud ${stepIn("Ada")}`);
    await bothSee({ rows: ["Ada", "Goblin"], standings: ["active", "passive", "passive"], poison: 4 });
    await closeHud(player);
  });

  const noDoor = !fight.hasDoor && "This needs DCC or dnd5e, and TACT's default settings for Death's Door.";
  await step(
    "Damage on the token's bar stops at 0 HP, and the question reaches a collapsed sidebar",
    async () => {
      await player.evaluate(() => ui.sidebar.collapse());
      await typeOnBar(gm, tokens.Ada, "-5");
      await bothSee({ hp: 0, standings: ["active", "passive", "passive"] });
      await player.locator(STAND_OUTSIDE_SIDEBAR).first().waitFor();
    },
    noDoor,
  );

  await step(
    "The player stands, is hit again, and survives the roll on the chat card",
    async () => {
      await click(player, STAND_OUTSIDE_SIDEBAR);
      await expectSoon(gm, () => document.querySelectorAll("#combat [data-tact=stand]").length, null, 0);
      await typeOnBar(gm, tokens.Ada, "-1");
      await bothSee({ owed: 1 });
      await closeHud(gm);
      // The referee rolls, and this is a 5 on a d20.
      await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.775));
      await showTab(player, "chat");
      await click(player, "#chat [data-tact=roll]");
      await bothSee({ owed: 0, hp: 0, standings: ["active", "passive", "passive"] });
    },
    noDoor,
  );

  await step("A Tap-Out from the tracker brings in the next character", async () => {
    await showTab(player, "combat");
    await click(player, "#combat [data-tact=tapOut]");
    await expectSoon(player, (uuid) => game.modules.get("tact").api.standing(uuid), tokens.Ada, "tapped");
    await bothSee({ rows: ["Bram", "Goblin"], standings: ["tapped", "active", "passive"] });
  });

  await step("End Combat opens the Aftermath", async () => {
    await click(gm, "#combat [data-action=endCombat]");
    await click(gm, "dialog [data-action=yes]");
    await gm.locator("#tact-aftermath").getByText("Ada").first().waitFor();
    await bothSee({ standings: [null, null, null] });
  });
}
