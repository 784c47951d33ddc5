import { mayWrite } from "../../server/permissions.js";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../constants.js";
import { classOf } from "../data/document-fields.js";
import { DataModel, hide } from "../data/model.js";
import { DELETE, normalizeChanges } from "../data/operators.js";
import { host } from "../host.js";
import { EMBEDDED, locate } from "../store.js";
import { escapeHTML, getProperty } from "../utils.js";
import { write } from "./requests.js";

function checkScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class Document extends DataModel {
  static get implementation() {
    return classOf(this.documentName);
  }

  static get TYPES() {
    return game.documentTypes[this.documentName];
  }

  static createDocuments(data = [], operation = {}) {
    return write(this.implementation, "create", { ...operation, data });
  }

  static updateDocuments(updates = [], operation = {}) {
    return write(this.implementation, "update", { ...operation, updates });
  }

  static deleteDocuments(ids = [], operation = {}) {
    return write(this.implementation, "delete", { ...operation, ids });
  }

  static async create(data = {}, operation = {}) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}

  _configure({ pack = null }) {
    hide(this, "pack", pack ?? this.parent?.pack ?? null);
    hide(this, "apps", {});
  }

  _initialize({ prepare = true } = {}) {
    super._initialize();
    if (prepare) this._safePrepareData();
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}

  prepareEmbeddedDocuments() {
    for (const key of Object.values(EMBEDDED[this.documentName] ?? {})) {
      for (const child of this[key]) child._safePrepareData();
    }
  }

  get id() {
    return this._source._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded() {
    return !!this.parent;
  }

  get collection() {
    if (this.pack && !this.parent) return game.packs.get(this.pack);
    return (
      this.parent?.[EMBEDDED[this.parent.documentName]?.[this.documentName]] ?? game.collections.get(this.documentName)
    );
  }

  get sheet() {
    const sheets = Object.values(CONFIG[this.documentName].sheetClasses[this.type ?? "base"] ?? {});
    const chosen =
      sheets.find(({ id }) => id === this.flags.core?.sheetClass) ??
      sheets.find((sheet) => sheet.default) ??
      sheets.at(-1);
    if (chosen && this._sheet?.constructor !== chosen.cls) hide(this, "_sheet", new chosen.cls({ document: this }));
    return this._sheet ?? null;
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get visible() {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }

  getUserLevel(user = game.user) {
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user, action, changes = {}) {
    const { ancestors } = locate(host.data, this.documentName, this.parent?.uuid);
    const asked = { action, type: this.documentName, source: this._source, changes: normalizeChanges(changes) };
    return mayWrite({ ...asked, world: host, user: user._source, ancestors });
  }

  async update(changes = {}, operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  clone(data = {}, { save = false, keepId = false, ...context } = {}) {
    const copy = super.clone({ ...data, ...(!keepId && { _id: null }) }, context);
    return save ? this.constructor.create(copy, { parent: this.parent, keepId }) : copy;
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(host.version >= 14 ? { [path]: DELETE } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  getEmbeddedCollection(name) {
    const keys = EMBEDDED[this.documentName] ?? {};
    const key = keys[name] ?? Object.values(keys).find((candidate) => candidate === name);
    if (!key) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[key];
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name, data, operation) {
    return classOf(this.getEmbeddedCollection(name).documentName).createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name, updates, operation) {
    return classOf(this.getEmbeddedCollection(name).documentName).updateDocuments(updates, {
      ...operation,
      parent: this,
    });
  }

  async deleteEmbeddedDocuments(name, ids, operation) {
    return classOf(this.getEmbeddedCollection(name).documentName).deleteDocuments(ids, { ...operation, parent: this });
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  toAnchor({ name = this.name } = {}) {
    const anchor = document.createElement("a");
    anchor.setAttribute("class", "content-link");
    anchor.setAttribute("data-uuid", this.uuid);
    anchor.innerHTML = escapeHTML(name);
    return anchor;
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(...args) {
    return this.system?._preCreate?.(...args);
  }

  async _preUpdate(...args) {
    return this.system?._preUpdate?.(...args);
  }

  async _preDelete(...args) {
    return this.system?._preDelete?.(...args);
  }

  _onCreate(...args) {
    this.system?._onCreate?.(...args);
  }

  _onUpdate(changed, options, userId) {
    if (options.render !== false) this.render();
    this.system?._onUpdate?.(changed, options, userId);
  }

  _onDelete(...args) {
    for (const app of Object.values(this.apps)) app.close();
    this.system?._onDelete?.(...args);
  }

  _onCreateDescendantDocuments(parent, collection, documents, data, options) {
    if (options.render !== false) this.render();
  }

  _onUpdateDescendantDocuments(parent, collection, documents, changes, options) {
    if (options.render !== false) this.render();
  }

  _onDeleteDescendantDocuments(parent, collection, documents, ids, options) {
    if (options.render !== false) this.render();
  }
}
