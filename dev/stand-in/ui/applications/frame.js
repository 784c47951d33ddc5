import { clamp, followPointer, h, icon } from "./dom.js";

const headerButton = (action, label, glyph) =>
  h("button", {
    type: "button",
    class: `header-control icon ${glyph}`,
    "data-action": action,
    "data-tooltip": label,
    "aria-label": game.i18n.localize(label),
  });

/** Fills a window's outer element, and returns the parts that `ApplicationV2#window` names. */
export function buildFrame(app, element) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const parts = {
    icon: icon("window-icon"),
    title: h("h1", { class: "window-title" }),
    close: headerButton("close", "Close Window", "fa-solid fa-xmark"),
    content: h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
    resize: resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  const controls = app._getHeaderControls().filter(({ visible = true }) => {
    return typeof visible === "function" ? visible.call(app) : visible;
  });
  const buttons = controls.map((control) => headerButton(control.action, control.label, control.icon));
  parts.header = h("header", { class: "window-header", role: "none" }, parts.icon, parts.title, buttons, parts.close);
  element.append(parts.header, parts.content);
  if (parts.resize) element.append(parts.resize);
  if (element.localName === "div") element.setAttribute("role", "dialog");

  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  parts.header.addEventListener("pointerdown", (event) => {
    if (event.target.closest("button")) return;
    const { left, top } = element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  parts.resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { width, height } = element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  });
  return parts;
}

/** Sizes an element, centres it unless told where to go, and keeps it on screen. */
export function place(element, position) {
  const pixels = (size) => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height), left: "0px" });
  const spare = { x: innerWidth - element.offsetWidth, y: innerHeight - element.offsetHeight };
  const left = clamp(position.left ?? spare.x / 2, 0, spare.x);
  const top = clamp(position.top ?? spare.y / 2, 0, spare.y);
  Object.assign(element.style, { left: `${Math.round(left)}px`, top: `${Math.round(top)}px` });
  return { ...position, left, top };
}
