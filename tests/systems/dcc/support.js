/* global token, actor, systemFile */
import { fileURLToPath } from "node:url";
import { sitDown } from "../../support/table.js";

export const folder = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** DCC 0.70, real or shaped: the one with the Death Clock, auto-apply, auto-dead and the ability log. */
export const isCurrent = ({ version }) => version === 14;

/** Spares each new world DCC's migration, and the GM its notices. */
const MIGRATED = { "dcc.systemMigrationVersion": 0.72 };

/** It does 3 damage on the lowest roll, in anyone's hands. */
export const weapon = (system = {}) => ({
  name: "Weapon",
  type: "weapon",
  system: {
    ...{ melee: true, equipped: true, toHit: "+0", damage: "1d4+2", damageWeapon: "1d4" },
    config: { damageOverride: "1d4+2" },
    ...system,
  },
});

/** Marks these tokens, fixes the d20s, and has every other die show its lowest face. */
function takeAim({ targets, dice }) {
  const ids = targets.map((name) => token(name).id);
  canvas.tokens.setTargets(ids, { mode: "replace" });
  const draws = dice.map((result) => 1 - (result - 0.5) / 20);
  CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.999;
}

async function useChatMenu({ name, amount }) {
  token(name).object.control();
  const entries = [];
  Hooks.callAll("getChatMessageContextOptions", ui.chat, entries);
  const entry = entries.find((each) => (each.label ?? each.name) === "DCC.ChatContextDamage");
  const card = Object.assign(document.createElement("li"), { innerHTML: `<h4 class="dice-total">${amount}</h4>` });
  await (entry.onClick ? entry.onClick(null, card) : entry.callback(card));
}

async function useHpDialog({ name, text }) {
  const { default: Dialog } = await systemFile("hit-points-config.js");
  const dialog = await new Dialog({ document: actor(name) }).render({ force: true });
  dialog.element.querySelector("[name=adjustment]").value = text;
  await dialog.submit();
  await dialog.close();
}

async function editSheet({ name, field, value }) {
  const { sheet } = actor(name);
  if (!sheet.rendered) await sheet.render({ force: true });
  // The stand-in cannot update items through their actor, and a headless page keeps no default values.
  for (const input of sheet.element.querySelectorAll("[name^='items.']")) input.remove();
  for (const input of sheet.element.querySelectorAll("input")) input.defaultValue = input.value;
  sheet.element.querySelector(`[name="${field}"]`).value = value;
  await sheet.submit();
  await sheet.close();
}

/** What a user does with DCC itself, on top of what `sitDown` gives. */
function playingDcc(user) {
  const aim = (targets, ...dice) => user.run(takeAim, { targets: [targets].flat(), dice });
  return {
    ...user,
    aim,
    async attack(name, target, ...dice) {
      await aim(target, ...dice);
      await user.run(async (name) => {
        const weapon = actor(name).items.find(({ type }) => type === "weapon");
        await actor(name).rollWeaponAttack(weapon.id, { showModifierDialog: false });
      }, name);
    },
    async cast(name, targets, die, spell) {
      await aim(targets, die);
      await user.run(
        async ([name, spell]) => void (await actor(name).rollSpellCheck({ showModifierDialog: false, ...spell })),
        [name, spell && { spell }],
      );
    },
    /** Picks the chat menu's entry for damage, on a card that rolled this amount, with this token selected. */
    chatMenu: (name, amount) => user.run(useChatMenu, { name, amount }),
    hpDialog: (name, text) => user.run(useHpDialog, { name, text }),
    /** Types in one field of the actor's sheet, which then submits them all. */
    editSheet: (name, field, value) => user.run(editSheet, { name, field, value }),
    /** Presses a button on the latest dcc-qol card. */
    press: (action) =>
      user.run((action) => globalThis.drawnCards.at(-1).querySelector(`[data-action="${action}"]`).click(), action),
    /** The rounds on each Death Clock that DCC can see. */
    clocks: (name) =>
      user.run(
        (name) =>
          actor(name)
            .effects.filter(({ statuses }) => statuses.has("dying"))
            .map(({ flags }) => flags.dcc.deathClock.roundsRemaining),
        name,
      ),
    /** The text of cards with no flags, which is how the Death Clock and dcc-qol announce a death. */
    plainCards: () =>
      user.run(() =>
        game.messages
          .filter(({ flags, rolls, speaker }) => speaker.actor && foundry.utils.isEmpty(flags) && rolls.length === 0)
          .map(({ content }) => content),
      ),
    endFight: () => user.run(async () => void (await game.combat.delete())),
    /** The number of DCC's own chat cards that have this flag. */
    dccCards: (flag) => user.run((flag) => game.messages.filter(({ flags }) => flags.dcc?.[flag]).length, flag),
    /** The stored state of one character in the fight. */
    inFight: (name) =>
      user.run((name) => game.combat.flags.tact.fight.state.characters.find(({ id }) => id === token(name).uuid), name),
    set: (key, value) =>
      user.run(async ([key, value]) => void (await game.settings.set(...key.split("."), value)), [key, value]),
  };
}

/** A headless client has no chat log, and dcc-qol does its work as a card is drawn. */
function drawCards() {
  globalThis.drawnCards = [];
  Hooks.on("createChatMessage", async (card) => {
    if (card.flags.dccqol) globalThis.drawnCards.push(await card.renderHTML());
  });
}

/** `sitDown` on a system from `describeOnEachSystem` or `describeWithQol`. `on` names DCC settings to turn on. `lateModules` load after TACT. */
export async function sitDownTo(
  { version, system, qol },
  { on = [], modules = [], lateModules = [], ...options } = {},
) {
  const table = await sitDown({
    version,
    system,
    ...options,
    modules: [
      ...(qol ? [qol, folder("modules/socketlib")] : []),
      ...modules,
      folder("modules/headless-aids"),
      folder("../../.."),
      ...lateModules,
    ],
    settings: {
      ...(version === 14 && MIGRATED),
      "dcc-qol.checkWeaponRange": false,
      ...Object.fromEntries(on.map((key) => [`dcc.${key}`, true])),
      ...options.settings,
    },
  });
  if (qol) await table.gm.run(drawCards);
  const join = async (name) => playingDcc(await table.join(name));
  return { ...table, join, gm: playingDcc(table.gm), a: playingDcc(table.a), b: playingDcc(table.b) };
}
