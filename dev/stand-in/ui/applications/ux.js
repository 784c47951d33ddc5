import { parseHTML } from "./dom.js";

class Configurable {
  static get implementation() {
    return this;
  }
}

export class TextEditor extends Configurable {
  /** Hides secrets. Links and inline rolls are not modelled, and stay as they were typed. */
  static async enrichHTML(content, { secrets = false } = {}) {
    const holder = parseHTML(content ?? "");
    if (!secrets) for (const secret of holder.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    return holder.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

export class DragDrop extends Configurable {
  constructor({ dragSelector, dropSelector, permissions = {}, callbacks = {} } = {}) {
    super();
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  bind(root) {
    const { dragSelector, dropSelector, callbacks } = this;
    const sources = dragSelector && this.can("dragstart", dragSelector) ? root.querySelectorAll(dragSelector) : [];
    for (const source of sources) {
      source.setAttribute("draggable", "true");
      source.ondragstart = (event) => void callbacks.dragstart?.(event);
    }
    if (!this.can("drop", dropSelector)) return this;
    for (const zone of !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector)) {
      for (const type of ["dragover", "drop"]) {
        zone[`on${type}`] = (event) => {
          event.preventDefault();
          callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}

export class FilePicker extends Configurable {
  constructor() {
    super();
    throw new Error("The stand-in has no file picker.");
  }
}
