import { hasLayout, parseHTML } from "./dom.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const scrollers = (element, { scrollable = [] }) =>
  scrollable.map((css) => (css ? element.querySelector(css) : element));

/** Focus survives a render only on an element that has an id or a name. */
function focusSelector(element) {
  const focused = element.contains(document.activeElement ?? null) ? document.activeElement : null;
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused?.name ? `${focused.localName}[name="${CSS.escape(focused.name)}"]` : undefined;
}

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id]).filter(Boolean);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`"${id}" is not one of its PARTS.`);
        const holder = parseHTML(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && holder.children.length !== 1) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        const element = (rendered[id] = part.root ? holder : holder.firstElementChild);
        element.setAttribute("data-application-part", id);
        if (part.id) element.id = `${this.id}-${part.id}`;
        if (part.classes) element.classList.add(...part.classes);
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, fresh] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const element = (this.#parts[id] = root ? content : fresh);
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
      }
    }

    _preSyncPartState(id, fresh, prior, state) {
      if (!hasLayout()) return;
      state.focus = focusSelector(prior);
      state.scrollTops = scrollers(prior, this.#descriptors[id]).map((element) => element?.scrollTop ?? 0);
    }

    _syncPartState(id, fresh, prior, state) {
      if (!hasLayout()) return;
      if (state.focus) fresh.querySelector(state.focus)?.focus();
      scrollers(fresh, this.#descriptors[id]).forEach((element, i) => element?.scrollTo({ top: state.scrollTops[i] }));
    }

    _attachPartListeners(id, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[id].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
