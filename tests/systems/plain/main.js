const { NumberField, SchemaField, StringField } = foundry.data.fields;

const whole = (initial) => new NumberField({ initial, integer: true });

class CreatureData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new SchemaField({ value: whole(6), max: whole(6) }),
      grit: new SchemaField({ value: whole(12), max: whole(12) }),
      rank: whole(3),
      sanity: whole(65),
      motto: new StringField({ initial: "Onward" }),
    };
  }

  prepareDerivedData() {
    this.grit.bonus = Math.floor((this.grit.value - 10) / 2);
    // Prepared data may refer to itself.
    this.grit.owner = this;
  }
}

Hooks.once("init", () => {
  for (const type of ["hero", "monster", "caravan"]) CONFIG.Actor.dataModels[type] = CreatureData;
});
