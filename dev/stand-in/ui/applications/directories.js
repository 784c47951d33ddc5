import { menuEntry } from "./context-menu.js";
import { DialogV2 } from "./dialog.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";
import { AbstractSidebarTab } from "./sidebar.js";

/** A world's documents of one kind, by name. Folders are not drawn. */
export class DocumentDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: { activateEntry: this.#onOpen },
  };
  static PARTS = {
    directory: { template: "stand-in/ui/templates/directory.hbs", root: true, scrollable: [".directory-list"] },
  };

  get collection() {
    return game.collections.get(this.options.collection);
  }

  _entryAt(element) {
    return this.collection.get(element.closest("[data-entry-id]").dataset.entryId);
  }

  async _prepareContext(options) {
    const entries = this.collection
      .filter((entry) => entry.testUserPermission(game.user, "LIMITED"))
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }))
      .map(({ id, name, img }) => ({ id, name, img }));
    return { ...(await super._prepareContext(options)), title: this.constructor.DEFAULT_OPTIONS.window.title, entries };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    if (!this.isPopout) this.collection.apps.push(this);
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", {
      hookName: `get${this.options.collection}ContextOptions`,
      parentClassHooks: false,
    });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { documentName: type, uuid } = this._entryAt(target);
      dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
    });
  }

  _getEntryContextOptions() {
    const onClick = async (row) => {
      const entry = this._entryAt(row);
      const content = `<p>Delete ${Handlebars.escapeExpression(entry.name)}?</p>`;
      if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await entry.delete();
    };
    return [menuEntry({ label: "Delete", glyph: "fa-solid fa-trash", visible: () => game.user.isGM, onClick })];
  }

  static #onOpen(event, target) {
    this._entryAt(target).sheet?.render({ force: true });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static DEFAULT_OPTIONS = {
    collection: "Actor",
    window: { title: "Actors" },
    actions: { placeActor: this.#onPlace },
  };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), canPlace: game.user.can("TOKEN_CREATE") };
  }

  /** Foundry has only the drag. The button is for a keyboard or a touch screen. */
  static #onPlace(event, target) {
    return ui.map.place(this._entryAt(target));
  }
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static DEFAULT_OPTIONS = { collection: "JournalEntry", window: { title: "Journal" } };
}
