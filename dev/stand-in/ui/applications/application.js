import { ContextMenu } from "./context-menu.js";
import { h, hasLayout } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, place } from "./frame.js";
import { mergeOptions } from "./options.js";

/** Every rendered application, by id. */
export const instances = new Map();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
let lastId = 0;
let frontmost = 100;

export class ApplicationV2 {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let type = this; type; type = Object.getPrototypeOf(type)) {
      yield type;
      if (type === this.BASE_APPLICATION) return;
    }
  }

  tabGroups = {};
  #state = STATES.NONE;
  #element;
  #window = {};
  #listeners = [];
  #queue = Promise.resolve();

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].reverse();
    const defaults = chain.filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS")).map((type) => type.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {});
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form") ?? null);
  }
  get classList() {
    return this.#element?.classList;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get minimized() {
    return false;
  }

  render(options = {}, legacyOptions = {}) {
    const given = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#inTurn(() => this.#render(given));
  }

  close(options = {}) {
    return this.#inTurn(() => this.#close(options));
  }

  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    // A promise of its own, so that a failure nobody awaits is still reported as unhandled.
    return result.then(() => this);
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn(error.message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) this.bringToFront();
    await this._postRender(context, options);
  }

  async #draw(context, options) {
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (cause) {
      this.#state = before;
      throw new Error(`Failed to render Application "${this.id}": ${cause.message}`, { cause });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  async #close(options) {
    if (this.#state <= STATES.NONE) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    this._removeElement(this.#element);
    this._tearDown(options);
    this.#element = null;
    instances.delete(this.id);
    this.#state = STATES.CLOSED;
    this._onClose(options);
    this.#announce("close");
  }

  #announce(type, ...args) {
    this.dispatchEvent({ type, target: this });
    this.#callHooks(`${type}{}`, args);
  }

  #callHooks(pattern, args, parentClassHooks = true) {
    if (!parentClassHooks) return void Hooks.callAll(pattern.replace("{}", ""), this, ...args);
    for (const { name } of this.constructor.inheritanceChain()) {
      if (name) Hooks.callAll(pattern.replace("{}", name), this, ...args);
    }
  }

  addEventListener(type, listener, { once = false } = {}) {
    this.#listeners.push({ type, listener, once });
  }
  removeEventListener(type, listener) {
    this.#listeners = this.#listeners.filter((entry) => entry.type !== type || entry.listener !== listener);
  }
  dispatchEvent(event) {
    for (const { type, listener, once } of this.#listeners.filter((entry) => entry.type === event.type)) {
      if (once) this.removeEventListener(type, listener);
      listener.call(this, event);
    }
  }

  _configureRenderOptions(options) {
    if (!options.isFirstRender) {
      if (this.hasFrame && this.position.height === "auto") options.position ??= {};
      return;
    }
    options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: { title, icon } = {} }) {
    if (icon) this.#window.icon.className = `window-icon fa-fw ${icon}`;
    if (title === undefined) return;
    this.#window.title.textContent = title;
    this.#window.title.hidden = !title;
    this.#element.setAttribute("aria-label", title || "Window");
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _insertElement(element) {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element) {
    element.remove();
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must define _renderHTML and _replaceHTML, or use a rendering mixin.`);
  }

  _canRender() {}
  _replaceHTML() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _tearDown() {}
  _onClose() {}
  _onPosition() {}
  _onClickAction() {}

  setPosition(position = {}) {
    if (!this.options.window.positioned || !this.#element) return undefined;
    Object.assign(this.position, position);
    if (hasLayout()) Object.assign(this.position, place(this.#element, this.position));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront() {
    if (!this.#element || this.position.zIndex === frontmost) return;
    this.#element.style.zIndex = this.position.zIndex = ++frontmost;
  }

  _attachFrameListeners() {
    const element = this.#element;
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    if (this.options.tag !== "form") return;
    element.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const button = event.button ?? 0;
    const { action, tab, group } = target.dataset;
    if (action === "close") return button === 0 && this.close();
    if (action === "tab") return button === 0 && this.changeTab(tab, group, { event });
    const entry = this.options.actions[action];
    if (!entry) return button === 0 && this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    if (buttons.includes(button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error, { console: true });
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async submit(submitOptions = {}) {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    const event = { type: "submit", target: this.form, currentTarget: this.form, preventDefault() {} };
    return handler.call(this, event, this.form, new FormDataExtended(this.form), submitOptions);
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = ({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const label = labelPrefix && `${labelPrefix}.${id}`;
      return [
        id,
        { id, group, active, label, cssClass: [cssClass, active && "active"].filter(Boolean).join(" "), ...tab },
      ];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group) {
    const inGroup = [...this.#element.querySelectorAll(`[data-group="${group}"][data-tab]`)];
    if (!inGroup.some((element) => element.dataset.tab === tab && element.closest(".tabs"))) {
      throw new Error(`No tab "${tab}" in group "${group}".`);
    }
    for (const element of inGroup) element.classList.toggle("active", element.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  /** The entries are gathered once, here: a hook that is registered later never adds to this menu. */
  _createContextMenu(handler, selector, { container = this.#element, hookName, parentClassHooks, ...options } = {}) {
    const entries = handler.call(this);
    this.#callHooks(hookName ?? "get{}ContextOptions", [entries], parentClassHooks);
    return entries.length ? new ContextMenu(container, selector, entries, { jQuery: false, ...options }) : null;
  }
}
