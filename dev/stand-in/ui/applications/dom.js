/** Builds an element. An attribute that is null, undefined or false is left out; string children stay text. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.flat().filter((child) => child || child === ""));
  return element;
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

export const icon = (classes) => h("i", { class: classes, "aria-hidden": "true" });

export function parseHTML(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder;
}

/** Drops scripts and inline handlers and keeps all other markup, so a name passed as HTML still shows as HTML. */
export function cleanHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (["script", "style", "object", "embed"].includes(element.localName)) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return [...template.content.childNodes].map((node) => h("div", {}, node).innerHTML).join("");
}

/** Headless clients have a document but no sizes, scrolling or focus. */
export const hasLayout = () => typeof document.elementFromPoint === "function";

export const clamp = (value, min, max) => Math.max(min, Math.min(value, max));

/** Calls `move(dx, dy)` while the pointer that went down in `event` is dragged, then `drop(dx, dy)`. */
export function followPointer(event, move, drop) {
  const listening = new AbortController();
  const listen = (type, listener) => window.addEventListener(type, listener, { signal: listening.signal });
  const offset = (later) => [later.clientX - event.clientX, later.clientY - event.clientY];
  listen("pointermove", (later) => move(...offset(later)));
  for (const type of ["pointerup", "pointercancel"]) {
    listen(type, (later) => {
      listening.abort();
      drop?.(...(type === "pointerup" ? offset(later) : [0, 0]));
    });
  }
}
