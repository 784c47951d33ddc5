const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

const group = (fields) => new SchemaField(fields);
const whole = (initial, limits = { min: 0 }) => new NumberField({ initial, integer: true, ...limits });
const words = () => group({ value: new ArrayField(new StringField()) });

export class GroupData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }
}

export class CreatureData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      abilities: group({ con: group({ value: whole(10), max: whole(20) }) }),
      attributes: group({
        ac: group({ flat: whole(10) }),
        death: group({ success: whole(0), failure: whole(0) }),
        hp: group({ value: whole(10), max: whole(10), temp: whole(null), tempmax: whole(0, {}) }),
      }),
      details: group({ level: whole(0), cr: new NumberField({ initial: null }) }),
      resources: group({ legact: group({ max: whole(0), spent: whole(0) }) }),
      traits: group({ dr: words(), di: words() }),
    };
  }

  /** The sheet never shows more HP than the maximum allows, whatever is stored. */
  prepareDerivedData() {
    const { ac, hp } = this.attributes;
    ac.value = ac.flat;
    hp.effectiveMax = Math.max(0, hp.max + hp.tempmax);
    hp.value = Math.min(hp.value, hp.effectiveMax);
  }
}
