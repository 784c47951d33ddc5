import { deepClone, isPlainObject } from "../utils.js";

export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options = {}) {
    const { validate: _validate, ...plain } = options;
    Object.assign(this, this.constructor._defaults, plain, { options, _validate });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(data) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** `options.data` is the object that holds the value, and `options.stored` the value that it updates. */
  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) value = this.getInitialValue(options.data);
    return value === null || value === undefined ? value : this._cleanType(this._cast(value), options);
  }

  /** Throws if the value is not valid. */
  check(value, options = {}) {
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined || value === null || (value === "" && this.blank)) return;
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const allowed = choices && (Array.isArray(choices) ? choices : Object.keys(choices)).map(String);
    if (allowed && value !== "" && !allowed.includes(String(value))) throw new Error(`${value} is not a valid choice`);
    if (this._validateType(value, options) === false || this._validate?.(value, options) === false) {
      throw new Error(this.validationError ?? "is not a valid value");
    }
  }

  initialize(value) {
    return value;
  }

  toObject(value) {
    return deepClone(value);
  }

  _empty() {}

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  _validateType() {}
}

const withDefaults = (Base, defaults) =>
  class extends Base {
    static get _defaults() {
      return { ...super._defaults, ...defaults };
    }
  };

export class BooleanField extends withDefaults(DataField, { required: true, initial: false }) {
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends withDefaults(DataField, { nullable: true }) {
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value, { clamp = true }) {
    if (value === null) return null;
    const number = this.integer ? Math.round(value) : value;
    return clamp ? Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number)) : number;
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
  }
}

export class StringField extends withDefaults(DataField, { blank: true, trim: true }) {
  constructor(options = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _cast(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _cleanType(value, { data }) {
    if (value !== "" || this.blank) return value;
    return this.nullable ? null : (this.getInitialValue(data) ?? value);
  }

  _validateType(value) {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
  }
}

const OPTIONAL_TEXT = { nullable: true, blank: false, initial: null };

export class HTMLField extends withDefaults(StringField, { required: true }) {}
export class FilePathField extends withDefaults(StringField, OPTIONAL_TEXT) {}
export class ColorField extends withDefaults(StringField, OPTIONAL_TEXT) {}
export class DocumentUUIDField extends withDefaults(StringField, OPTIONAL_TEXT) {}

export class DocumentIdField extends withDefaults(StringField, OPTIONAL_TEXT) {
  _cast(value) {
    return String(value._id ?? value);
  }

  _validateType(value) {
    if (!/^[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ObjectField extends withDefaults(DataField, { required: true }) {
  _empty() {
    return {};
  }

  _cast(value) {
    return isPlainObject(value) ? value : {};
  }

  initialize(value) {
    return deepClone(value);
  }
}

export class ArrayField extends withDefaults(DataField, { required: true }) {
  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _empty() {
    return [];
  }

  _cast(value) {
    if (Array.isArray(value)) return value;
    return isPlainObject(value) ? Object.values(value) : [value];
  }

  _cleanType(value, options) {
    return value.map((entry) => this.element.clean(entry, { clamp: options.clamp }));
  }

  _validateType(value) {
    for (const entry of value) this.element.check(entry);
  }

  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

export class SchemaField extends withDefaults(DataField, { required: true }) {
  constructor(fields, options) {
    super(options);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields) {
    for (const [name, field] of Object.entries(fields))
      this.fields[name] = Object.assign(field, { name, parent: this });
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.fields[name];
  }

  getField(path) {
    return (Array.isArray(path) ? path : path.split(".")).reduce((field, name) => field?.fields?.[name], this);
  }

  _empty() {
    return {};
  }

  _cast(value) {
    return isPlainObject(value) ? value : {};
  }

  /** Cleans in place. Unknown keys are dropped. */
  _cleanType(data, { stored, clamp }) {
    for (const key of Object.keys(data)) if (!this.has(key.replace(/^[-=]=/, ""))) delete data[key];
    for (const name in this.fields) {
      const field = this.fields[name];
      const holder = stored ? { type: data.type ?? stored.type } : data;
      if (stored && `-=${name}` in data && field.required) throw new Error(`${name}: may not be deleted`);
      if (stored && `==${name}` in data) data[`==${name}`] = field.clean(data[`==${name}`], { data: holder, clamp });
      if (stored && !(name in data)) continue;
      data[name] = field.clean(data[name], { data: holder, stored: stored?.[name], clamp });
      if (data[name] === undefined) delete data[name];
    }
    return data;
  }

  _validateType(data, { stored }) {
    for (const name in this.fields) {
      if (stored && !(name in data)) continue;
      try {
        this.fields[name].check(data[name], { stored: stored?.[name], data: { type: data.type ?? stored?.type } });
      } catch (error) {
        throw new Error(`${name}: ${error.message}`, { cause: error });
      }
    }
  }

  initialize(value, model) {
    if (!value) return value;
    const prepared = {};
    for (const name in this.fields) prepared[name] = this.fields[name].initialize(value[name], model);
    return prepared;
  }

  toObject(value) {
    if (!value) return value;
    return Object.fromEntries(Object.entries(this.fields).map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, adopt: true });
  }
}
