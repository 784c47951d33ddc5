import * as fields from "../client/data/fields.js";
import { DataModel, TypeDataModel } from "../client/data/model.js";
import { addMembers } from "./add-members.js";

const { ArrayField, DataField, NumberField, ObjectField, SchemaField } = fields;

/** An object with any keys, whose values are all of one type. */
class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = Object.assign(element, { parent: this });
  }

  _cleanType(data, { stored, clamp }) {
    for (const key of Object.keys(data).filter((key) => !key.startsWith("-="))) {
      data[key] = this.element.clean(data[key], { stored: stored?.[key], clamp });
    }
    return data;
  }

  _validateType(data, { stored }) {
    for (const key of Object.keys(data).filter((key) => !key.startsWith("-="))) {
      this.element.check(data[key], { stored: stored?.[key] });
    }
  }

  initialize(value, model) {
    return value && this.#mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && this.#mapValues(value, (entry) => this.element.toObject(entry));
  }

  #mapValues(object, transform) {
    return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
  }
}

class IntegerSortField extends NumberField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

class DataModelValidationFailure extends Error {
  fields = {};

  isEmpty() {
    return !this.message && Object.keys(this.fields).length === 0;
  }

  asError() {
    return new Error(this.message || `${Object.keys(this.fields).join(", ")}: not valid`);
  }
}

function extendSchemas() {
  addMembers(DataField.prototype, {
    /** Gives the failure, if there is one. */
    validate(value, options) {
      try {
        this.check(value, options);
      } catch (error) {
        return new DataModelValidationFailure(error.message);
      }
    },
  });
  addMembers(SchemaField.prototype, {
    _empty() {
      return this._cleanType({}, {});
    },
    keys() {
      return Object.keys(this.fields);
    },
    values() {
      return Object.values(this.fields);
    },
    entries() {
      return Object.entries(this.fields);
    },
    [Symbol.iterator]() {
      return this.values().values();
    },
    getField(path) {
      const within = (field, name) =>
        field instanceof ArrayField ? undefined : (field?.fields?.[name] ?? field?.element);
      return (Array.isArray(path) ? path : path.split(".")).reduce(within, this);
    },
  });
}

export function extendData() {
  extendSchemas();
  addMembers(DataModel, {
    migrateDataSafe(source) {
      return this.migrateData(source);
    },
  });
  addMembers(TypeDataModel.prototype, {
    /** The package that defines this type. */
    get modelProvider() {
      return game.modules.get(this.parent?._source.type?.split(".")[0]) ?? game.system;
    },
  });
  Object.assign(foundry.data.fields, {
    TypedObjectField,
    IntegerSortField,
    DocumentFlagsField: class DocumentFlagsField extends ObjectField {},
  });
  foundry.data.validation = { DataModelValidationFailure };
  foundry.data.validators = { isValidId: (id) => /^[a-zA-Z0-9]{16}$/.test(id) };
  if (game.release.generation < 14) return;
  foundry.data.ActiveEffectTypeDataModel = class ActiveEffectTypeDataModel extends TypeDataModel {
    static defineSchema() {
      return { changes: new ArrayField(new ObjectField()) };
    }
  };
}
