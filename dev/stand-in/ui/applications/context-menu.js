import { clamp, h, hasLayout, icon, parseHTML } from "./dom.js";

const isVersion14 = () => game.release.generation >= 14;

/** One of the stand-in's own entries, in the shape that the running version uses. */
export function menuEntry({ label, glyph, visible = () => true, onClick }) {
  if (isVersion14()) return { label, icon: glyph, visible, onClick: (event, target) => onClick(target) };
  return { name: label, icon: `<i class="${glyph}"></i>`, condition: visible, callback: onClick };
}

/** Version 13 knows only the old keys. Version 14 takes either, and warns of the old. */
function read(entry) {
  const old = { label: entry.name, visible: entry.condition ?? true, run: (event, target) => entry.callback(target) };
  if (!isVersion14()) return old;
  if (!entry.label || !entry.onClick) console.warn(`Menu entry "${entry.label ?? entry.name}" uses version 13's keys.`);
  return { label: entry.label ?? old.label, visible: entry.visible ?? old.visible, run: entry.onClick ?? old.run };
}

export class ContextMenu {
  static #open;

  static get implementation() {
    return this;
  }

  /** Closes the open menu, and says whether there was one. */
  static dismiss() {
    const menu = ContextMenu.#open;
    menu?.close();
    return Boolean(menu);
  }

  element = null;
  target = null;
  #opener;
  #onPointerDown = (event) => this.element.contains(event.target) || this.close();

  constructor(container, selector, menuItems, { eventName = "contextmenu", onOpen, onClose } = {}) {
    Object.assign(this, { menuItems, onOpen, onClose });
    container.addEventListener(eventName, (event) => {
      const target = event.target.closest(selector);
      if (!target) return;
      event.preventDefault();
      this.onOpen?.(target);
      this.render(target, { event });
    });
  }

  async render(target, { event } = {}) {
    ContextMenu.dismiss();
    const items = this.menuItems.map((entry) => this.#item(entry, target)).filter(Boolean);
    if (!items.length) return;
    const list = h("menu", { class: "context-items" }, items);
    this.element = h("nav", { id: "context-menu", "aria-label": "Context menu" }, list);
    this.target = target;
    ContextMenu.#open = this;
    document.body.append(this.element);
    document.addEventListener("pointerdown", this.#onPointerDown, true);
    if (hasLayout()) this.#show(event);
  }

  #item(entry, target) {
    const { label, visible, run } = read(entry);
    if (!(typeof visible === "function" ? visible(target) : visible)) return null;
    const glyph = entry.icon?.includes("<") ? parseHTML(entry.icon).firstElementChild : entry.icon && icon(entry.icon);
    const text = h("span", {}, game.i18n.localize(String(label)));
    const item = h("li", { class: "context-item" }, h("button", { type: "button" }, glyph, text));
    item.addEventListener("click", (event) => {
      this.close();
      run(event, target);
    });
    return item;
  }

  #show(event) {
    const { element } = this;
    const box = this.target.getBoundingClientRect();
    element.style.left = `${clamp(event?.clientX || box.left, 4, innerWidth - element.offsetWidth - 4)}px`;
    element.style.top = `${clamp(event?.clientY || box.bottom, 4, innerHeight - element.offsetHeight - 4)}px`;
    this.#opener = document.activeElement;
    element.querySelector("button").focus();
    element.addEventListener("keydown", ({ key }) => {
      const side = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[key];
      document.activeElement.closest("li")?.[side]?.firstElementChild.focus();
    });
  }

  async close() {
    if (!this.element) return;
    document.removeEventListener("pointerdown", this.#onPointerDown, true);
    this.element.remove();
    this.#opener?.focus({ preventScroll: true });
    this.onClose?.(this.target);
    this.element = this.target = ContextMenu.#open = null;
  }
}
