/** One thing that an item can do, such as an "attack", a "save" or a "utility". */
class Activity {
  constructor(actor, { type, activation }) {
    Object.assign(this, { actor, type, activation });
  }

  async use() {
    if (Hooks.call("dnd5e.preUseActivity", this, {}, {}, {}) === false) return undefined;
    const results = { message: await ChatMessage.create({ content: `Used ${this.type}` }) };
    Hooks.call("dnd5e.postUseActivity", this, {}, results);
    if (this.type === "attack") await this.rollAttack();
    return results;
  }

  async rollAttack() {
    if (Hooks.call("dnd5e.preRollAttackV2", { subject: this }, {}, {}) === false) return null;
    const roll = await new Roll("1d20").evaluate();
    const rolls = [Object.assign(roll, { isCritical: roll.total === 20, isFumble: roll.total === 1 })];
    Hooks.callAll("dnd5e.rollAttackV2", rolls, { subject: this, ammoUpdate: null });
    return rolls;
  }
}

export class FeatureData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { activities: new foundry.data.fields.ObjectField() };
  }

  prepareDerivedData() {
    const entries = Object.entries(this._source.activities);
    this.activities = new foundry.utils.Collection(
      entries.map(([id, data]) => [id, new Activity(this.parent.actor, data)]),
    );
  }
}
