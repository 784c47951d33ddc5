import { applyChanges } from "../store.js";
import { deepClone, diffObject, isEmpty, mergeObject } from "../utils.js";
import { SchemaField } from "./fields.js";
import { normalizeChanges, presentChanges, toPlain } from "./operators.js";

export const hide = (target, name, value) =>
  Object.defineProperty(target, name, { value, writable: true, configurable: true });

export class DataModel {
  /** With `adopt`, `data` is already clean and becomes the source itself, so the model follows the store. */
  constructor(data = {}, { parent = null, adopt = false, ...options } = {}) {
    hide(this, "parent", parent);
    hide(this, "_source", adopt ? data : this._initializeSource(data, options));
    this._configure(options);
    if (!adopt && options.strict !== false) this.validate();
    this._initialize(options);
  }

  static LOCALIZATION_PREFIXES = [];

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) hide(this, "_schema", new SchemaField(this.defineSchema()));
    return this._schema;
  }

  static migrateData(source) {
    return source;
  }

  static shimData(source) {
    return source;
  }

  static validateJoint() {}

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(this.migrateData(source, { partial: !!options.stored }) ?? source, options);
  }

  static fromSource(source, options) {
    return new this(source, options);
  }

  get schema() {
    return this.constructor.schema;
  }

  _initializeSource(data) {
    return this.constructor.cleanData(normalizeChanges(data instanceof DataModel ? data.toObject() : data));
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") this[name] = value;
      else Object.defineProperty(this, name, { get: value, set() {}, configurable: true });
    }
  }

  reset() {
    this._initialize();
  }

  validate({ changes } = {}) {
    try {
      this.schema.check(changes ?? this._source, { stored: changes && this._source });
      if (!changes) this.constructor.validateJoint(this._source);
    } catch (error) {
      throw new Error(`${this.constructor.name} validation errors: ${error.message}`, { cause: error });
    }
    return true;
  }

  updateSource(changes = {}, { dryRun = false, recursive = true, diff = true } = {}) {
    let wanted = normalizeChanges(changes);
    if (!recursive) {
      wanted = Object.fromEntries(
        Object.entries(wanted).map(([key, value]) => [/^\w/.test(key) && key !== "_id" ? `==${key}` : key, value]),
      );
    }
    const cleaned = this.constructor.cleanData(wanted, { stored: this._source });
    this.validate({ changes: cleaned });
    const difference = diff ? diffObject(this._source, cleaned, { deletionKeys: true }) : cleaned;
    if (!dryRun && !isEmpty(difference)) {
      applyChanges(this._source, difference, this.documentName);
      this._initialize();
    }
    return presentChanges(difference);
  }

  clone(data = {}, context = {}) {
    const source = mergeObject(this.toObject(), toPlain(data), { performDeletions: true });
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
