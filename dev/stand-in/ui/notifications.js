import { cleanHTML, h, icon, parseHTML } from "./applications/dom.js";

const GLYPHS = {
  info: "circle-info",
  warning: "triangle-exclamation",
  error: "circle-exclamation",
  success: "circle-check",
};
const CONSOLE = { info: "info", warning: "warn", error: "error", success: "info" };

/** A message is HTML. Only the values in `format` are escaped. */
function toHTML(message, { localize = false, format, escape = true, clean = true }) {
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [
      key,
      escape ? Handlebars.escapeExpression(value) : value,
    ]);
    const html = game.i18n.format(message, Object.fromEntries(values));
    return clean && !escape ? cleanHTML(html) : html;
  }
  if (localize) return game.i18n.localize(message);
  return clean ? cleanHTML(message) : message;
}

export class Notifications {
  static MAX_ACTIVE = 5;
  static LIFETIME_MS = 5000;

  #list;
  #lastId = 0;
  #all = new Map();

  constructor(list) {
    this.#list = list;
  }

  notify(message, type = "info", options = {}) {
    const html = toHTML(message instanceof Error ? message.message : String(message), options);
    const text = h("p", {}, [...parseHTML(html).childNodes]);
    const element = h("div", { class: `notification ${type}` }, icon(`fa-solid fa-${GLYPHS[type]}`), text);
    const id = ++this.#lastId;
    const notification = { id, type, element, message: html, permanent: Boolean(options.permanent), active: false };
    notification.remove = () => this.remove(id);
    notification.update = (update = {}) => {
      if (update.message) text.innerHTML = toHTML(update.message, update);
    };
    element.addEventListener("click", notification.remove);
    if (options.console ?? true) console[CONSOLE[type]](message instanceof Error ? message : html);
    this.#all.set(id, notification);
    this.#showWaiting();
    return notification;
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }

  has(notification) {
    return this.#all.has(notification.id ?? notification);
  }

  remove(notification) {
    const id = notification.id ?? notification;
    this.#all.get(id)?.element.remove();
    this.#all.delete(id);
    this.#showWaiting();
  }

  clear() {
    this.#all.clear();
    this.#list.replaceChildren();
  }

  #showWaiting() {
    for (const notification of [...this.#all.values()].slice(0, Notifications.MAX_ACTIVE)) {
      if (notification.active) continue;
      notification.active = true;
      this.#list.append(notification.element);
      if (!notification.permanent) setTimeout(notification.remove, Notifications.LIFETIME_MS);
    }
  }
}
