import { closestTo, isTag } from "../../compat/elements";
import { watchPresses } from "../pointer";
import { pointOf, unlessRepeat } from "../repeat-clicks";
import { same } from "../../rules/same";
import { onRedraw, redraw } from "../redraw";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WATCHED = [
  "Actor",
  "ActiveEffect",
  "Combat",
  "Combatant",
  "Folder",
  "JournalEntry",
  "Setting",
  "Token",
  "User",
] as const;

const changeHooks = WATCHED.flatMap((name) =>
  (["create", "update", "delete"] as const).map((verb) => `${verb}${name}` as const),
);

// These windows show more of the world than the tracker does.
for (const hook of changeHooks) Hooks.on(hook, redraw);

const isTextField = (element: Element | null): element is HTMLInputElement =>
  element?.matches("input[type=text]") === true;

/**
 * A window that re-renders when the world changes, but never during a click or while the user is typing. Foundry
 * restores the focus to a control with an id. If that control is gone, we focus its nearest ancestor with one.
 */
export abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  // Inside a form, Foundry does not capture Tab and Space.
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["tact", "tact-window"], window: { resizable: true } };

  #drawn: object | undefined;
  #queued = false;
  #isPressed = () => false;
  #focus: string[] = [];

  constructor() {
    super();
    onRedraw(() => this.refresh());
  }

  /** Plain data for the template. */
  protected abstract describe(): object;

  protected abstract onPress(name: string, button: HTMLElement): unknown;

  protected abstract onChange(field: HTMLInputElement | HTMLSelectElement): unknown;

  /** Focuses the window, unless the user is typing somewhere. */
  takeFocus(): void {
    const isWriting = this.element.ownerDocument.activeElement?.matches("input, textarea, [contenteditable]");
    if (!isWriting) this.element.querySelector<HTMLElement>(".tact-page")?.focus();
  }

  /** Re-renders after this burst of changes, if the data differs. `always` forces it, to reset a refused edit. */
  protected refresh({ always = false } = {}): void {
    if (always) this.#drawn = undefined;
    if (this.#queued || !this.rendered) return;
    this.#queued = true;
    setTimeout(() => {
      this.#queued = false;
      if (!this.rendered || this.#isInUse()) return;
      if (!same(this.describe(), this.#drawn)) void this.render();
    });
  }

  /** Whether a redraw now would lose a click in progress, or half-typed text. */
  #isInUse(): boolean {
    const field = this.#focused();
    return this.#isPressed() || (isTextField(field) && field.value !== field.defaultValue);
  }

  #focused(): Element | null {
    const { activeElement } = this.element.ownerDocument;
    return this.element.contains(activeElement) ? activeElement : null;
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const view = this.describe();
    this.#drawn = view;
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override async _preRender(...args: Parameters<Base["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    this.#focus = [];
    let held = args[1].isFirstRender ? null : this.#focused();
    for (; held && held !== this.element; held = held.parentElement) if (held.id) this.#focus.push(held.id);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    // The world may have changed while it was being drawn.
    setTimeout(() => this.refresh());
    const page = this.element.ownerDocument;
    if (page.activeElement !== page.body) return;
    this.#focus
      .map((id) => page.getElementById(id))
      .find(Boolean)
      ?.focus();
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("click", (event) => {
      const button = closestTo(event, "[data-press]");
      if (!button || button.ariaDisabled === "true") return;
      const action = button.dataset.press ?? "";
      const act = () => this.#afterwards(this.onPress(action, button));
      // Guard against a double click, which could hit whoever has moved into the row.
      const press = { action, subject: button.id, repeatable: true, point: pointOf(event) };
      void (button.dataset.repeats ? act() : unlessRepeat(event, press, act));
    });
    element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "input") && !isTag(target, "select")) return;
      if (isTextField(target)) target.defaultValue = target.value;
      void this.#afterwards(this.onChange(target));
    });
    element.addEventListener("focusout", () => this.refresh());
    this.#isPressed = watchPresses(element, () => this.refresh());
  }

  async #afterwards(work: unknown): Promise<void> {
    await work;
    this.refresh({ always: true });
  }
}

type Base = foundry.applications.api.ApplicationV2;

/** Turns a UUID into a string that is safe in an element's id. */
export const keyOf = (id: string) => id.replace(/\W/g, "-");
