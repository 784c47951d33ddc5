import { ApplicationV2 } from "./application.js";
import { cleanHTML, h, hasLayout, icon, parseHTML } from "./dom.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("A DialogV2 needs at least one entry in its buttons.");
    const { content = "" } = options;
    // Only the markup of an element is kept: its listeners are lost.
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    return options;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button) => {
      const { action, type = "submit", disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      return h("button", attributes, button.icon && icon(button.icon), h("span", {}, game.i18n.localize(button.label)));
    };
    const content = parseHTML(this.options.content);
    content.className = "dialog-content standard-form";
    const footer = h("footer", { class: "form-footer" }, buttons.map(draw));
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" }, content, footer);
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    if (hasLayout()) this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.close();
    });
  }

  _onClickAction(event, target) {
    if (target.dataset.action in this.options.buttons) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, submit, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        async submit(result) {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config } = {}) {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...config } = {}) {
    const callback = (event, button) => new FormDataExtended(button.closest("form")).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
