import { FormDataExtended } from "./form-data.js";
import { renderTemplate } from "./templates.js";

/** The least of jQuery: a list of nodes with methods of its own, such as `closest`, and none of an element's. */
function jQuery(...nodes) {
  return {
    ...nodes,
    jquery: "3.7.1",
    length: nodes.length,
    find: (selector) => jQuery(...nodes.flatMap((node) => [...node.querySelectorAll(selector)])),
    closest: (selector) => jQuery(...nodes.flatMap((node) => node.closest(selector) ?? [])),
  };
}

let nextAppId = 0;

/** An ApplicationV1 sheet, which many systems still use. Its template is a form, and it is sent whole. */
export class ActorSheet {
  appId = nextAppId++;
  #frame = null;

  constructor(actor, options = {}) {
    Object.assign(this, { actor, options });
  }

  get element() {
    return this.#frame ? jQuery(this.#frame) : jQuery();
  }

  get rendered() {
    return !!this.#frame;
  }

  getData() {
    return { actor: this.actor };
  }

  async _renderInner(data) {
    const holder = Object.assign(document.createElement("div"), {
      innerHTML: await renderTemplate(this.options.template, data),
    });
    return jQuery(...holder.children);
  }

  /** Not awaitable. A document passes its options in place of `force`. */
  render(force = false) {
    if (force === true || this.rendered) this.#render();
    return this;
  }

  async #render() {
    this.actor.apps[this.appId] = this;
    const data = await this.getData();
    const inner = await this._renderInner(data);
    this.#frame ??= document.body.appendChild(document.createElement("div"));
    this.#frame.replaceChildren(...Array.from(inner));
    Hooks.callAll("renderActorSheet", this, this.element, data);
  }

  async submit() {
    await this.actor.update(new FormDataExtended(this.#frame.querySelector("form")).object);
  }

  async close() {
    Hooks.callAll("closeActorSheet", this, this.element);
    this.#frame?.remove();
    this.#frame = null;
    delete this.actor.apps[this.appId];
  }
}
