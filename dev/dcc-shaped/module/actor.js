import { attack, rollToHit } from "./attack.js";
import { postCard } from "./chat.js";
import { castSpell, checkSkill } from "./checks.js";
import { modifierOf, signed, stepDie } from "./config.js";
import { applyEffects } from "./effects.js";
import { isCurrent } from "./release.js";

export class ShapedActor extends Actor {
  prepareBaseData() {
    super.prepareBaseData();
    this.isPC = this.type === "Player";
    this.isNPC = this.type === "NPC";
  }

  applyActiveEffects(phase = "initial") {
    if (phase === "initial") applyEffects(this);
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    const { abilities, attributes, config } = this.system;
    for (const ability of Object.values(abilities)) {
      if (isCurrent()) ability.effectiveValue = ability.value + ability.otherMod;
      ability.mod = modifierOf(ability.effectiveValue ?? ability.value);
    }
    const { ac, init } = attributes;
    if (this.isPC) {
      if (config.computeAC) ac.value = 10 + abilities.agl.mod + ac.otherMod;
      init.value = abilities.agl.mod + init.otherMod;
    } else if (this.isNPC) {
      ac.value += ac.otherMod;
      if (init.otherMod) init.value = parseInt(init.value) + init.otherMod;
    }
  }

  /** As in DCC, the new HP is worked out before the card is awaited, so of two overlapping calls one is lost. */
  async applyDamage(damageAmount, multiplier) {
    const { value, max } = this.system.attributes.hp;
    const damage = damageAmount * multiplier;
    const next = damage > 0 ? value - damage : Math.max(value, Math.min(value - damage, max));
    if (Math.abs(next - value) > 0) {
      await postCard(this, {
        content: game.i18n.format(next < value ? "DCC.TakeDamage" : "DCC.HealDamage", {
          damage: Math.abs(next - value),
        }),
        flags: { "dcc.isApplyDamage": true },
      });
    }
    return this.update({ "system.attributes.hp.value": next });
  }

  async rollWeaponAttack(weaponId, options = {}) {
    const weapon = this.items.get(weaponId);
    if (!weapon) return ui.notifications.warn(game.i18n.localize("DCC.NoSuchWeapon"));
    await attack(this, weapon, options);
  }

  rollToHit(weapon, options) {
    return rollToHit(this, weapon, options);
  }

  /** Does not go through the Item's method of the same name. */
  async rollSpellCheck({ spell, spellburn } = {}) {
    const item = spell ? this.items.find(({ name, type }) => name === spell && type === "spell") : null;
    if (item === undefined) return ui.notifications.warn(game.i18n.localize("DCC.NoSuchSpell"));
    // The older release hands a named spell over to its Item, and does not wait for it.
    if (item && !isCurrent()) return void item.rollSpellCheck("", { spellburn });
    await castSpell(this, item, spellburn);
  }

  async rollSkillCheck(skillId) {
    if (!this.system.skills?.[skillId]) return ui.notifications.warn(game.i18n.localize("DCC.NoSuchSkill"));
    await checkSkill(this, skillId);
  }

  getInitiativeRoll(formula) {
    if (formula instanceof Roll) return formula;
    if (formula && isCurrent()) return new Roll(formula, this.getRollData());
    const { die, value } = this.system.attributes.init;
    const weapons = this.items.filter(({ type, system }) => type === "weapon" && system.equipped);
    const override = weapons.map(({ system }) => system.config.initiativeDieOverride).find(Boolean);
    // DCC lowers the die for a PC's weapon only.
    const slowed = this.isPC && weapons.some(({ system }) => system.twoHanded) ? stepDie(die, -1) : die;
    return new Roll(`${override ?? slowed}${signed(parseInt(value) || 0)}`);
  }

  /** The sheet's initiative button, which adds a Combatant if there is none. */
  async rollInit(_event, _options, token) {
    if (token?.combatant?.initiative || this.inCombat) {
      return ui.notifications.warn(game.i18n.localize("DCC.AlreadyHasInitiative"));
    }
    await (token?.actor ?? this).rollInitiative({ createCombatants: true });
  }
}

export class ShapedItem extends Item {
  async rollSpellCheck(_ability, { spellburn } = {}) {
    if (this.type !== "spell") return;
    // DCC wants a table to be named here, though it casts without one if none has that name.
    if (!this.system.results.table) return ui.notifications.warn(game.i18n.localize("DCC.NoSpellResultsTable"));
    await castSpell(this.actor, this, spellburn);
  }
}

export class ShapedCombatant extends Combatant {
  getInitiativeRoll(formula) {
    return this.actor.getInitiativeRoll(formula);
  }
}

export function linkNewCharacters(actor, _data, options) {
  const linkedTypes = isCurrent() ? ["Player", "Party"] : ["Player"];
  if (!options.keepId && linkedTypes.includes(actor.type)) actor.updateSource({ "prototypeToken.actorLink": true });
}
