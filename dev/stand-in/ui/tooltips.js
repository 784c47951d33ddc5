import { clamp, cleanHTML, h } from "./applications/dom.js";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** Puts a floating element beside its anchor, and inside the window. */
export function placeBeside(element, anchor, direction, gap = 6) {
  const box = anchor.getBoundingClientRect();
  element.style.left = "0px";
  const { offsetWidth: width, offsetHeight: height } = element;
  direction ??= box.bottom + gap + height > innerHeight ? "UP" : "DOWN";
  const left =
    { LEFT: box.left - width - gap, RIGHT: box.right + gap }[direction] ?? box.left + (box.width - width) / 2;
  const top = { UP: box.top - height - gap, DOWN: box.bottom + gap }[direction] ?? box.top + (box.height - height) / 2;
  element.style.left = `${clamp(left, gap, innerWidth - width - gap)}px`;
  element.style.top = `${clamp(top, gap, innerHeight - height - gap)}px`;
}

export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;

  element = null;
  tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual" });
  #pending;
  #timer;

  constructor() {
    document.getElementById("table").append(this.tooltip);
    document.addEventListener("pointerover", ({ target }) => this.#onHover(target.closest?.(SOURCES)));
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  #onHover(element) {
    if (element === this.#pending) return;
    const delay = this.element ? 0 : TooltipManager.TOOLTIP_ACTIVATION_MS;
    this.deactivate();
    this.#pending = element;
    if (element) this.#timer = setTimeout(() => element.isConnected && this.activate(element), delay);
  }

  /** `data-tooltip` is a translation key or HTML; only `data-tooltip-text` is safe for a name. */
  activate(element, { text = element.dataset.tooltipText, html = element.dataset.tooltipHtml, direction } = {}) {
    const { tooltip: key } = element.dataset;
    if (html instanceof HTMLElement) this.tooltip.replaceChildren(html);
    else if (html) this.tooltip.innerHTML = cleanHTML(html);
    else if (text) this.tooltip.textContent = text;
    else if (key) this.tooltip.innerHTML = cleanHTML(game.i18n.localize(key));
    else if (key === "" && element.ariaLabel) this.tooltip.textContent = element.ariaLabel;
    else return;
    this.element = element;
    this.tooltip.classList.add("active");
    this.tooltip.togglePopover(true);
    placeBeside(
      this.tooltip,
      element,
      direction ?? element.closest("[data-tooltip-direction]")?.dataset.tooltipDirection,
    );
  }

  deactivate() {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
    this.tooltip.togglePopover(false);
  }
}
