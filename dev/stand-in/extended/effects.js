import { ArrayField, BooleanField, DataField, NumberField, SetField } from "../client/data/fields.js";
import { BaseActiveEffect, CHANGE_TYPES } from "../client/documents/effect.js";
import { getProperty, setProperty } from "../client/utils.js";
import { addMembers } from "./add-members.js";

// A change to a field of a data model is applied by that field, so that a system's own fields can have their own sums.

function extendFields() {
  addMembers(DataField.prototype, {
    applyChange(value, model, change) {
      const method = this[`_applyChange${(change.type ?? CHANGE_TYPES[change.mode]).capitalize()}`];
      return method ? method.call(this, value, this._castChangeDelta(change.value), model, change) : value;
    },
    _castChangeDelta(delta) {
      return this._cast(delta);
    },
    _applyChangeAdd: (value, delta) => (value === null || value === undefined ? delta : value + delta),
    _applyChangeOverride: (value, delta) => delta,
  });
  addMembers(NumberField.prototype, {
    _applyChangeSubtract: (value, delta) => value - delta,
    _applyChangeMultiply: (value, delta) => value * delta,
    _applyChangeUpgrade: (value, delta) => Math.max(value, delta),
    _applyChangeDowngrade: (value, delta) => Math.min(value, delta),
  });
  addMembers(BooleanField.prototype, { _applyChangeAdd: (value, delta) => value || delta });
  addMembers(ArrayField.prototype, { _applyChangeAdd: (value, delta) => [...value, ...delta] });
  addMembers(SetField.prototype, {
    _applyChangeAdd: (value, delta) => new Set([...value, ...delta]),
    _applyChangeOverride: (value, delta) => new Set(delta),
  });
}

function applyField(model, change, field) {
  const value = field.applyChange(getProperty(model, change.key), model, change);
  setProperty(model, change.key, value);
  return value;
}

const fieldOf = (model, key) =>
  key.startsWith("system.") ? model.system.schema?.getField(key.slice("system.".length)) : model.schema.getField(key);

export function extendEffects() {
  extendFields();
  const applyWithoutField = BaseActiveEffect.prototype.apply;
  function applyChange(model, change, viaField) {
    const field = fieldOf(model, change.key);
    return field ? { [change.key]: viaField(field) } : applyWithoutField.call(change.effect, model, change);
  }
  if (game.release.generation < 14) {
    addMembers(ActiveEffect, { applyField });
    addMembers(ActiveEffect.prototype, {
      apply(model, change) {
        return applyChange(model, change, (field) => this.constructor.applyField(model, change, field));
      },
    });
    return;
  }
  addMembers(ActiveEffect, {
    applyChangeField: (model, change, { field }) => applyField(model, change, field),
    applyChange(model, change) {
      return applyChange(model, change, (field) => this.applyChangeField(model, change, { field }));
    },
  });
  addMembers(ActiveEffect.prototype, {
    apply(model, change) {
      return this.constructor.applyChange(model, change);
    },
  });
}
