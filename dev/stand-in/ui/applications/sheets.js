import { ApplicationV2 } from "./application.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    form: { handler: this.#onSubmit },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return options;
  }

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.name ?? this.document.documentName;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema?.fields, editable: this.isEditable };
    return { ...(await super._prepareContext(options)), ...own, user: game.user, rootId: this.id };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    const fields = (this.window.content ?? this.element).querySelectorAll("input, select, textarea, button");
    for (const field of fields) field.disabled = disabled;
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  /** The whole form is sent, changed or not. */
  static async #onSubmit(event, form, formData, { updateData, ...options } = {}) {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  _processFormData(event, form, formData) {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData = {}) {
    return foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
  }

  async _processSubmitData(event, form, submitData, options) {
    await this.document.update(submitData, options);
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token ?? null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

const typesOf = ({ documentName }, types) => (types?.length ? types : (game.documentTypes?.[documentName] ?? ["base"]));

export class DocumentSheetConfig {
  static registerSheet(documentClass, scope, cls, { types, label, makeDefault = false } = {}) {
    const byType = (CONFIG[documentClass.documentName].sheetClasses ??= {});
    const id = `${scope}.${cls.name}`;
    for (const type of typesOf(documentClass, types)) {
      const sheets = (byType[type] ??= {});
      if (makeDefault) for (const sheet of Object.values(sheets)) sheet.default = false;
      sheets[id] = { id, cls, label, default: makeDefault };
    }
  }

  static unregisterSheet(documentClass, scope, cls, { types } = {}) {
    const byType = CONFIG[documentClass.documentName].sheetClasses ?? {};
    for (const type of typesOf(documentClass, types)) delete byType[type]?.[`${scope}.${cls.name}`];
  }
}
