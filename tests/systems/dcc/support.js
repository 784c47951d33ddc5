/* global token, actor */
import { sitDown } from "../../foundry/support/table.js";

/** Marks these tokens, fixes the d20s, and has every other die show its lowest face. */
function takeAim({ targets, dice }) {
  const ids = targets.map((name) => token(name).id);
  canvas.tokens.setTargets(ids, { mode: "replace" });
  const draws = dice.map((result) => 1 - (result - 0.5) / 20);
  CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.999;
}

/** What a user does with DCC itself, on top of what `sitDown` gives. */
function playingDcc(user) {
  const aim = (targets, ...dice) => user.run(takeAim, { targets: [targets].flat(), dice });
  return {
    ...user,
    aim,
    /** Without DCC's own about migrating a new world. */
    notices: () => user.notices().filter((notice) => !/migration/i.test(notice)),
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
    /** The number of DCC's own chat cards that have this flag. */
    dccCards: (flag) => user.run((flag) => game.messages.filter(({ flags }) => flags.dcc?.[flag]).length, flag),
    /** The stored state of one character in the fight. */
    inFight: (name) =>
      user.run((name) => game.combat.flags.tact.fight.state.characters.find(({ id }) => id === token(name).uuid), name),
    set: (key, value) =>
      user.run(async ([key, value]) => void (await game.settings.set(...key.split("."), value)), [key, value]),
  };
}

/** `sitDown` on one of the systems of `describeOnEachSystem`. */
export async function sitDownTo({ version, system }, options = {}) {
  const table = await sitDown({ version, system, ...options });
  const join = async (name) => playingDcc(await table.join(name));
  return { ...table, join, gm: playingDcc(table.gm), a: playingDcc(table.a), b: playingDcc(table.b) };
}
