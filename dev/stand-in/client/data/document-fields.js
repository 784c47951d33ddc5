import { EmbeddedCollection } from "../collection.js";
import { deepClone, randomID } from "../utils.js";
import { ArrayField, DocumentIdField, ObjectField, StringField } from "./fields.js";

export const classOf = (documentName) => CONFIG[documentName].documentClass;

/** Stored as an id, and read as the document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options) {
    super(options);
    this.documentName = model.documentName ?? model;
  }

  initialize(id) {
    return this.idOnly ? id : () => game.collections.get(this.documentName)?.get(id) ?? null;
  }

  toObject(value) {
    return value?.id ?? value;
  }
}

export class DocumentTypeField extends StringField {
  constructor(documentName, initial) {
    super({ required: true, blank: false, initial, choices: () => game.documentTypes[documentName] });
  }
}

/** `system`: shaped by the data model of the document's type, if there is one. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  #modelOf(type) {
    return CONFIG[this.documentName].dataModels[type];
  }

  _cleanType(value, options) {
    return this.#modelOf(options.data?.type)?.cleanData(value, options) ?? value;
  }

  _validateType(value, options) {
    this.#modelOf(options.data?.type)?.schema.check(value, options);
  }

  initialize(value, document) {
    const Model = this.#modelOf(document._source.type);
    return Model ? new Model(value, { parent: document, adopt: true }) : deepClone(value);
  }

  toObject(value) {
    return value.toObject?.(false) ?? deepClone(value);
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  _cleanType(children, { stored, clamp }) {
    return children.map((child) => {
      const known = stored?.find(({ _id }) => _id === child._id);
      return classOf(this.documentName).cleanData({ ...child, _id: child._id ?? randomID() }, { stored: known, clamp });
    });
  }

  _validateType(children, { stored }) {
    const { schema } = classOf(this.documentName);
    for (const child of children) schema.check(child, { stored: stored?.find(({ _id }) => _id === child._id) });
  }

  /** Keeps the collection and its documents, since packages hold on to both. */
  initialize(sources, parent, { resetKept = true } = {}) {
    const collection =
      parent[this.name] ?? Object.assign(new EmbeddedCollection(), { documentName: this.documentName });
    const kept = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      const child = kept.get(source._id);
      if (child) child._source = source;
      if (child && resetKept) child._initialize({ prepare: false });
      collection.set(
        source._id,
        child ?? new (classOf(this.documentName))(source, { parent, adopt: true, prepare: false }),
      );
    }
    return collection;
  }

  toObject(collection) {
    return collection.toObject(false);
  }
}
