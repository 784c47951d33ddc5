import { DocumentTypeField, ForeignDocumentField, TypeDataField } from "../data/document-fields.js";
import * as fields from "../data/fields.js";

// Shorthand for the fields that core's documents are made of.

export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const maybeText = (initial = null) => new fields.StringField({ nullable: true, blank: false, initial });
export const name = () => new fields.StringField({ required: true, blank: false });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const number = (initial = 0, options) =>
  new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const integer = (initial = 0, options) => number(initial, { integer: true, ...options });
export const id = () => new fields.DocumentIdField();
export const link = (documentName, options) => new ForeignDocumentField(documentName, options);
export const object = (initial) => new fields.ObjectField({ initial });
export const list = (element) => new fields.ArrayField(element);
export const group = (members, options) => new fields.SchemaField(members, options);

export const identity = () => ({ _id: id(), flags: object(), _stats: object() });
export const filed = () => ({
  name: name(),
  folder: link("Folder"),
  sort: integer(),
  ownership: object({ default: 0 }),
});
export const typed = (documentName, initial) => ({
  type: new DocumentTypeField(documentName, initial),
  system: new TypeDataField(documentName),
});
