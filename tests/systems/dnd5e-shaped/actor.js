const HP = "system.attributes.hp";
const DEATH = "system.attributes.death";

export class ShapedActor extends Actor {
  modifyTokenAttribute(attribute, value, isDelta, isBar) {
    if (attribute !== "attributes.hp") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { hp } = this.system.attributes;
    return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
  }

  #afterTraits({ type, value }) {
    const { dr, di } = this.system.traits;
    if (di.value.includes(type) || type === "temphp" || type === "maximum") return 0;
    if (type === "healing") return -value;
    return dr.value.includes(type) ? Math.trunc(value / 2) : value;
  }

  /** The hook has the whole amount, and `updates` only what is left after temporary HP and the clamp at 0. */
  async applyDamage(damages, options = {}) {
    const parts = Array.isArray(damages) ? damages : [{ value: damages }];
    const total = (type) => parts.reduce((sum, part) => sum + (part.type === type ? part.value : 0), 0);
    const maximum = total("maximum") * (options.only === "healing" ? -1 : 1);
    const amount = parts.reduce((sum, part) => sum + this.#afterTraits(part), Math.min(0, maximum));
    const { hp } = this.system.attributes;
    const soaked = Math.clamp(amount, 0, hp.temp ?? 0);
    const updates = {
      [`${HP}.temp`]: Math.max(hp.temp - soaked, total("temphp")),
      [`${HP}.tempmax`]: this._source.system.attributes.hp.tempmax - maximum,
      [`${HP}.value`]: Math.clamp(hp.value - amount + soaked, 0, hp.effectiveMax - maximum),
    };
    if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options) === false) return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  }

  getConcentrationDC(damage) {
    return Math.max(10, Math.floor(damage / 2));
  }

  async challengeConcentration({ dc }) {
    if (this.statuses.has("concentrating"))
      await ChatMessage.create({ content: `<button data-action="concentration" data-dc="${dc}"></button>` });
  }

  async rollDeathSave() {
    if (this.system.attributes.hp.value > 0) return null;
    if (Hooks.call("dnd5e.preRollDeathSaveV2", { subject: this }, {}, {}) === false) return null;
    const rolls = [await new Roll("1d20").evaluate()];
    const { success, failure } = this.system.attributes.death;
    const details = { subject: this, updates: { [`${DEATH}.success`]: success + 1 } };
    if (rolls[0].total < 10) details.updates = { [`${DEATH}.failure`]: failure + 1 };
    else if (rolls[0].total === 20) details.updates = { [`${HP}.value`]: 1 };
    else if (success === 2) {
      details.updates = { [DEATH]: { success: 0, failure: 0 } };
      details.chatString = "DND5E.DeathSaveSuccess";
    }
    if (Hooks.call("dnd5e.rollDeathSaveV2", rolls, details) !== false) await this.update(details.updates);
    return rolls;
  }

  /** From dnd5e 6. Only the setting's "all" is modelled. */
  async updateDowned() {
    if (game.settings.get("dnd5e", "autoApplyDowned") !== "all" || this.system.attributes.hp.value > 0) return;
    if (this.inCombat) await this.toggleStatusEffect(this.type === "npc" ? "dead" : "unconscious", { active: true });
  }

  async _preUpdate(changed, options, user) {
    foundry.utils.setProperty(options, "dnd5e.hp", { ...this.system.attributes?.hp });
    return super._preUpdate(changed, options, user);
  }

  /** Whoever lowers HP, by any route, posts the concentration prompt. */
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (!changed.system?.attributes?.hp || userId !== game.user.id) return;
    this.updateDowned(options);
    const [before, now] = [options.dnd5e.hp, this.system.attributes.hp];
    const lost = before.value + before.temp - now.value - now.temp;
    const asks = options.dnd5e.concentrationCheck !== false && !game.settings.get("dnd5e", "disableConcentration");
    if (lost > 0 && asks) this.challengeConcentration({ dc: this.getConcentrationDC(lost) });
  }
}
