import { ApplicationV2 } from "./application.js";

/** Packages may list a tab here. Only combat and chat are drawn. */
export class Sidebar {
  static TABS = { chat: { documentName: "ChatMessage" }, combat: { documentName: "Combat" } };
}

export class AbstractSidebarTab extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  static tabName;

  #popout;

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    const { tabName } = this.constructor;
    options.id = options.window.frame ? `${tabName}-popout` : tabName;
    options.classes.push(`${tabName}-sidebar`, "active");
    return options;
  }

  get tabName() {
    return this.constructor.tabName;
  }
  get isPopout() {
    return this.hasFrame;
  }
  get active() {
    return true;
  }
  get popout() {
    return this.#popout?.element ? this.#popout : undefined;
  }

  /** Every tab that is drawn is always in view. */
  activate() {}

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  async _renderFrame(options) {
    const element = await super._renderFrame(options);
    element.setAttribute("aria-label", this.title);
    return element;
  }

  async render(options, legacyOptions) {
    await Promise.all([super.render(options, legacyOptions), this.popout?.render(options, legacyOptions)]);
    return this;
  }

  renderPopout() {
    if (this.isPopout) return this.render({ force: true });
    this.#popout ??= new this.constructor({
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true, title: `${this.title} (pop-out)` },
      position: { width: 300, left: 12, top: 56 },
    });
    return this.#popout.render({ force: true });
  }
}
