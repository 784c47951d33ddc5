import { Collection } from "../collection.js";
import { classOf } from "../data/document-fields.js";
import { host, request } from "../host.js";

export class WorldCollection extends Collection {
  apps = [];

  static registerSheet(...args) {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(classOf(this.documentName), ...args);
  }

  static unregisterSheet(...args) {
    foundry.applications.apps.DocumentSheetConfig.unregisterSheet(classOf(this.documentName), ...args);
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get documentClass() {
    return classOf(this.documentName);
  }

  get invalidDocumentIds() {
    return new Set();
  }

  /** Adds or drops live documents after the stored list has changed. They are prepared afterwards. */
  _follow(action, entries) {
    for (const { _id } of entries) {
      if (action === "delete") this.delete(_id);
      if (action !== "create") continue;
      const source = this.documentClass.cleanData(
        host.data[this.documentName].findLast((stored) => stored._id === _id),
      );
      this.set(_id, new this.documentClass(source, { adopt: true, prepare: false }));
    }
  }

  fromCompendium(document, { keepId = false } = {}) {
    const data = { ...(document.toObject?.() ?? document), folder: null, ownership: { default: 0 } };
    return { ...data, _id: keepId ? data._id : null, _stats: { compendiumSource: document.uuid } };
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }

  render(force = false, options = {}) {
    for (const app of this.apps) app.render({ ...options, force });
  }
}

const collectionOf = (documentName) =>
  class extends WorldCollection {
    static documentName = documentName;
  };

class Actors extends collectionOf("Actor") {
  get tokens() {
    const unlinked = canvas.scene?.tokens.filter((token) => token.actor?.isToken) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor]));
  }
}

class Users extends collectionOf("User") {
  get current() {
    return game.user;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends collectionOf("Scene") {
  get active() {
    return this.find((scene) => scene.active);
  }

  get current() {
    return this.viewed ?? this.active;
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }
}

class CombatEncounters extends collectionOf("Combat") {
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return ui.combat ? (ui.combat.viewed ?? null) : (this.active ?? this.combats[0] ?? null);
  }

  render(force, options) {
    super.render(force, options);
    ui.combat?.render({ ...options });
  }
}

/** By their names on `game`, and then under `foundry.documents.collections`. */
export const WORLD_COLLECTIONS = [
  ["users", "Users", Users],
  ["folders", "Folders", collectionOf("Folder")],
  ["actors", "Actors", Actors],
  ["items", "Items", collectionOf("Item")],
  ["scenes", "Scenes", Scenes],
  ["combats", "CombatEncounters", CombatEncounters],
  ["messages", "ChatMessages", collectionOf("ChatMessage")],
  ["journal", "Journal", collectionOf("JournalEntry")],
  ["macros", "Macros", collectionOf("Macro")],
  ["tables", "RollTables", collectionOf("RollTable")],
];

export class WorldSettings extends collectionOf("Setting") {}

/** Read-only. */
export class CompendiumCollection extends Collection {
  locked = true;
  visible = true;
  #loading;

  constructor(metadata) {
    super();
    Object.assign(this, { metadata, collection: metadata.id, documentName: metadata.type, title: metadata.label });
    const entries = host.indexes[metadata.id].map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]);
    this.index = new Collection(entries);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    const { getProperty, setProperty } = foundry.utils;
    for (const { id, _source } of fields.length ? await this.getDocuments() : []) {
      for (const field of fields) setProperty(this.index.get(id), field, getProperty(_source, field));
    }
    return this.index;
  }

  async getDocuments(query = {}) {
    await (this.#loading ??= request({ kind: "pack", pack: this.collection }).then((sources) => {
      for (const source of sources)
        this.set(source._id, new (classOf(this.documentName))(source, { pack: this.collection }));
    }));
    return this.filter(({ _source }) => Object.entries(query).every(([key, value]) => _source[key] === value));
  }

  async getDocument(id) {
    return (await this.getDocuments({ _id: id }))[0];
  }
}
