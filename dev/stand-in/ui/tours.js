import { cleanHTML, h, parseHTML } from "./applications/dom.js";
import { fetchPageText } from "./applications/index.js";
import { placeBeside } from "./tooltips.js";

export class Tours extends Map {
  register(namespace, id, tour) {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour "${namespace}.${id}" is already registered.`);
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour = null;

  static get tourInProgress() {
    return Boolean(Tour.activeTour);
  }

  static async fromJSON(path) {
    return new this(JSON.parse(await fetchPageText(`/${path.replace(/^\//, "")}`)));
  }

  stepIndex = -1;
  targetElement = null;
  #drawn = [];

  constructor(config, { id = config.id, namespace = config.namespace } = {}) {
    Object.assign(this, { config, id, namespace });
  }

  get title() {
    return game.i18n.localize(this.config.title);
  }
  get description() {
    return game.i18n.localize(this.config.description ?? "");
  }
  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious() {
    return this.stepIndex > 0;
  }
  get canStart() {
    return true;
  }
  get status() {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start() {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }
  next() {
    return this.progress(this.stepIndex + 1);
  }
  previous() {
    return this.progress(Math.max(0, this.stepIndex - 1));
  }
  complete() {
    return this.progress(this.steps.length);
  }
  reset() {
    return this.progress(-1);
  }
  exit() {
    this._postStep();
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(stepIndex) {
    if (Tour.activeTour === this) await this._postStep();
    else Tour.activeTour?.exit();
    this.stepIndex = stepIndex;
    const step = this.currentStep;
    Tour.activeTour = step ? this : null;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (this.targetElement || !step.selector) return this.#draw(step);
    this.exit();
    throw new Error(`The tour step "${step.id}" points at "${step.selector}", which is not on the page.`);
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  async _preStep() {}

  async _postStep() {
    for (const element of this.#drawn.splice(0)) element.remove();
  }

  #draw(step) {
    const button = (action, label, disabled) => {
      const element = h("button", { type: "button", "data-action": action, disabled }, label);
      element.addEventListener("click", () => this[action]());
      return element;
    };
    const lines = game.i18n.localize(step.content).split("\n");
    const content = parseHTML(cleanHTML(lines.map((line) => `<p>${line}</p>`).join("")));
    const next = button("next", this.hasNext ? "Next" : "Finish");
    const count = h("span", {}, `${this.stepIndex + 1} of ${this.steps.length}`);
    const buttons = h(
      "div",
      { class: "tour-buttons" },
      count,
      button("exit", "Exit"),
      button("previous", "Back", !this.hasPrevious),
      next,
    );
    const title = h("h2", {}, game.i18n.localize(step.title));
    const card = h("div", { class: "tour", role: "dialog", "aria-label": this.title }, title, content, buttons);
    const spotlight = h("div", { class: "tour-spotlight" });
    // The page takes no clicks while a tour runs.
    this.#drawn = [h("div", { class: "tour-overlay" }), spotlight, card];
    document.body.append(...this.#drawn);
    this.targetElement?.scrollIntoView({ block: "nearest" });
    for (const side of ["left", "top", "width", "height"]) {
      spotlight.style[side] = `${this.targetElement?.getBoundingClientRect()[side] ?? 0}px`;
    }
    placeBeside(card, this.targetElement ?? document.body, this.targetElement ? step.tooltipDirection : "CENTER", 12);
    next.focus();
  }
}
