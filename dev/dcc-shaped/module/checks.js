import { nextActionDie, spendActionDie } from "./action-dice.js";
import { signed } from "./config.js";
import { isCurrent } from "./release.js";

async function rollCheck(actor, bonus, flavor, flags) {
  const roll = await new Roll(`${nextActionDie(actor)}${signed(bonus)}`).evaluate();
  await spendActionDie(actor);
  await roll.toMessage({
    speaker: ChatMessage.getSpeaker({ actor }),
    flavor: foundry.utils.escapeHTML(flavor),
    flags: { dcc: { isSkillCheck: true, ...flags } },
  });
  return roll;
}

const SPELL_CHECK = { RollType: "SpellCheck", isSpellCheck: true };

/** A spell has no hook before its roll, names no target and deals no damage by itself. `item` may be null. */
export async function castSpell(actor, item) {
  const { abilities, details } = actor.system;
  const flavor = item?.name ?? game.i18n.localize("DCC.SpellCheck");
  const roll = await rollCheck(actor, abilities.int.mod + details.level.value, flavor, {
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
  await rollCheck(actor, parseInt(value) || 0, game.i18n.localize(label), { ...kind, SkillId: skillId });
}
