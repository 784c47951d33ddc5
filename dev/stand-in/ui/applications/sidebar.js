import { ApplicationV2 } from "./application.js";
import { h } from "./dom.js";

/** The tabs that are drawn, with their icons. */
const DRAWN = { chat: "fa-comments", combat: "fa-hand-fist", actors: "fa-user", journal: "fa-book-open" };

const control = (label, glyph, attributes) =>
  h("button", {
    ...{ type: "button", class: `ui-control plain icon fa-solid ${glyph}`, "aria-label": label },
    ...{ "data-tooltip": label, "data-tooltip-direction": "LEFT", ...attributes },
  });

/** Shows one tab at a time. It starts collapsed, on the chat tab. */
export class Sidebar extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { toggleState: this.#onToggle },
  };

  /** Packages may list a tab here, though it is not drawn. */
  static TABS = {
    chat: { documentName: "ChatMessage" },
    combat: { documentName: "Combat" },
    actors: { documentName: "Actor" },
    journal: { documentName: "JournalEntry" },
  };

  tabGroups = { primary: "chat" };
  #expanded = false;

  get expanded() {
    return this.#expanded;
  }

  async _prepareContext() {
    return {};
  }

  _canRender({ isFirstRender }) {
    return isFirstRender;
  }

  async _renderHTML() {
    const names = Object.keys(DRAWN);
    for (const name of names) ui[name] = new CONFIG.ui[name]();
    const tabs = names.map((name) =>
      control(ui[name].title, DRAWN[name], { "data-action": "tab", "data-group": "primary", "data-tab": name }),
    );
    const toggle = control("Sidebar", "fa-caret-left", { "data-action": "toggleState" });
    const places = names.map((id) => h("template", { id }));
    return [
      h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar tabs" }, tabs, toggle),
      h("div", { id: "sidebar-content" }, places),
    ];
  }

  _replaceHTML(parts, element) {
    element.replaceChildren(...parts);
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.element.querySelector("#sidebar-tabs").addEventListener("contextmenu", (event) => {
      event.preventDefault();
      ui[event.target.dataset.tab]?.renderPopout();
    });
    this.#drawState();
    await Promise.all(Object.keys(DRAWN).map((name) => ui[name].render({ force: true })));
  }

  /** Only a click on a tab expands the sidebar too. */
  changeTab(tab, group, { event } = {}) {
    if (event) this.expand();
    if (tab === this.tabGroups[group]) return;
    super.changeTab(tab, group);
    this.#drawState();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  expand() {
    this.toggleExpanded(true);
  }

  collapse() {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.#expanded) {
    if (expanded === this.#expanded) return;
    this.#expanded = expanded;
    this.#drawState();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  static #onToggle() {
    this.toggleExpanded();
  }

  #drawState() {
    const content = this.element.querySelector("#sidebar-content");
    content.classList.toggle("expanded", this.#expanded);
    content.inert = !this.#expanded;
    this.element.querySelector("[data-action=toggleState]").ariaExpanded = String(this.#expanded);
    for (const button of this.element.querySelectorAll("#sidebar-tabs [data-tab]")) {
      button.ariaPressed = String(this.#expanded && button.dataset.tab === this.tabGroups.primary);
    }
  }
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
    options.classes.push(`${tabName}-sidebar`);
    return options;
  }

  get tabName() {
    return this.constructor.tabName;
  }
  get isPopout() {
    return this.hasFrame;
  }
  get active() {
    return this.isPopout || ui.sidebar?.tabGroups.primary === this.tabName;
  }
  get popout() {
    return this.#popout?.element ? this.#popout : undefined;
  }

  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
    ui.sidebar.expand();
  }

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  async _renderFrame(options) {
    const element = await super._renderFrame(options);
    element.setAttribute("aria-label", this.title);
    element.classList.toggle("active", this.active);
    if (!this.isPopout) Object.assign(element.dataset, { group: "primary", tab: this.tabName });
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
