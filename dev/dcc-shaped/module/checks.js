import { burnScores } from "./ability-log.js";
import { nextActionDie, spendActionDie } from "./action-dice.js";
import { signed } from "./config.js";
import { isCurrent } from "./release.js";

async function rollCheck(actor, bonus, flavor, flags, speaker = ChatMessage.getSpeaker({ actor })) {
  const roll = await new Roll(`${nextActionDie(actor)}${signed(bonus)}`).evaluate();
  await spendActionDie(actor);
  await roll.toMessage({
    speaker,
    flavor: foundry.utils.escapeHTML(flavor),
    flags: { dcc: { isSkillCheck: true, ...flags } },
  });
  return roll;
}

const SPELL_CHECK = { RollType: "SpellCheck", isSpellCheck: true };

/**
 * A spell has no hook before its roll, names no target and deals no damage by itself. `item` may be null.
 * `spellburn`, such as `{ sta: 3 }`, stands for what DCC's dialog asks.
 */
export async function castSpell(actor, item, spellburn = {}) {
  const { abilities, details } = actor.system;
  const flavor = item?.name ?? game.i18n.localize("DCC.SpellCheck");
  const burned = await burnScores(actor, spellburn, flavor);
  const roll = await rollCheck(actor, abilities.int.mod + details.level.value + burned, flavor, {
    ...SPELL_CHECK,
    ItemId: item?.id,
  });
  if (!isCurrent()) return;
  const [die] = roll.dice;
  Hooks.callAll("dcc.afterSpellCheckResult", actor, {
    roll,
    item,
    naturalRoll: die.total,
    total: roll.total,
    crit: die.total === die.faces,
    fumble: die.total === 1,
    success: die.total > 1 && roll.total >= 10 + 2 * (item?.system.level ?? 1),
    castingMode: item?.system.config.castingMode ?? "wizard",
  });
}

/** A cleric's powers are skills whose cards pass for spell checks. They fire no hook. */
export async function checkSkill(actor, skillId) {
  const { label, value, useDisapprovalRange } = actor.system.skills[skillId];
  const kind = useDisapprovalRange ? SPELL_CHECK : { RollType: "SkillCheck", ItemId: skillId };
  const [name, bonus] = [game.i18n.localize(label), parseInt(value) || 0];
  if (!useDisapprovalRange || !game.tables.getName(name))
    await rollCheck(actor, bonus, name, { ...kind, SkillId: skillId });
  // With a results table the card does not name the power, and in the newer release not the cleric either.
  else await rollCheck(actor, bonus, name, { RollType: "SpellCheck" }, isCurrent() ? { actor: null } : undefined);
}
