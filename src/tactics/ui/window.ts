import { isTag } from "../../compat/elements";
import { isOn } from "../switch";
import { localize } from "../i18n";
import { attempt, type Button, buttonsIn, press } from "./buttons";
import { confirmed } from "./dialogs";
import { pathOf } from "./templates";
import { same } from "../../rules/same";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderOptions = Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0] & { parts?: string[] };

/** What a window shows and does. The window itself knows nothing of Tactics. */
export interface Page {
  id: string;
  title: string;
  icon: string;
  width: number;
  template: string;
  /** Whether the context has a `preview`, to show below the fields. */
  preview?: boolean;
  /** Returning undefined closes the window. */
  context(): object | undefined;
  changed?(input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): unknown;
  closed?(): void;
  /** Whether closing would lose something. */
  isUnsaved?(): boolean;
  /** Gives whether to close. */
  submitted?: () => Promise<boolean>;
}

/** Beside the middle of the map, and clear of the chat log, where a sheet sends its cards. */
const LEFT = 110;

const open = new Map<string, TacticsWindow>();

const isField = (target: EventTarget | null) =>
  isTag(target, "input") || isTag(target, "textarea") || isTag(target, "select");

async function onPress(this: TacticsWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
  if (event.detail < 2) await press(target, this.buttons);
  await this.refresh();
}

async function onSubmit(this: TacticsWindow): Promise<void> {
  await attempt(() => this.save());
}

class TacticsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["tact", "tactics-window"],
    window: { resizable: true },
    form: { handler: onSubmit },
    actions: { press: onPress },
  };

  buttons: Button[] = [];
  #shown: object | undefined;
  #isSaving = false;
  #isAsking = false;

  constructor(readonly page: Page) {
    const { id, title, icon, width } = page;
    super({ id, window: { title, icon: `fa-solid ${icon}` }, position: { width, left: LEFT } });
  }

  #readContext(): object | undefined {
    const context = this.page.context();
    this.buttons = buttonsIn(context);
    return context;
  }

  /** Renders only what would look different, so that typing is not interrupted. */
  async refresh(): Promise<void> {
    if (!this.rendered) return;
    const context = isOn() ? this.#readContext() : undefined;
    if (!context) await super.close();
    else if (!same(context, this.#shown)) await this.render();
  }

  /** A double click saves once, since a second save would add a second new entry. */
  async save(): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      await ((await this.page.submitted?.()) ? super.close() : this.refresh());
    } finally {
      this.#isSaving = false;
    }
  }

  /** Escape closes a window too, so a form asks before it drops what was typed. */
  override async close(...args: Parameters<foundry.applications.api.ApplicationV2["close"]>): Promise<this> {
    if (this.#isAsking) return this;
    if (this.rendered && this.page.isUnsaved) {
      // Text reaches the draft only when its field loses the focus.
      const focused = this.element.ownerDocument.activeElement;
      if (isField(focused) && this.element.contains(focused)) focused.blur();
      this.#isAsking = true;
      const discards =
        !this.page.isUnsaved() || (await confirmed(localize("Form.discard", { title: this.page.title })));
      this.#isAsking = false;
      if (!discards) return this;
    }
    await super.close(...args);
    return this;
  }

  protected override _configureRenderParts() {
    const { template, preview, submitted } = this.page;
    return {
      body: { template: pathOf(template), scrollable: [""] },
      ...(preview && { preview: { template: pathOf("preview") } }),
      ...(submitted && { footer: { template: pathOf("footer") } }),
    };
  }

  protected override async _prepareContext(options: RenderOptions) {
    const context = this.#readContext();
    if (options.parts?.includes("body")) this.#shown = foundry.utils.deepClone(context);
    return { ...(await super._prepareContext(options)), ...context };
  }

  protected override _onClose(...args: Parameters<foundry.applications.api.ApplicationV2["_onClose"]>): void {
    super._onClose(...args);
    if (open.get(this.page.id) === this) open.delete(this.page.id);
    this.page.closed?.();
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (!isField(target)) return;
    // Typing ends with a click elsewhere, which a render of the fields would swallow.
    const isTyped = ["text", "number", "textarea"].includes(target.type);
    void attempt(async () => {
      await this.page.changed?.(target);
      if (!isTyped) await this.refresh();
      else if (this.page.preview) await this.render({ parts: ["preview"] });
    });
  }
}

export async function show(page: Page): Promise<void> {
  const id = `tactics-${page.id.replace(/\W/g, "-")}`;
  const shown = open.get(id);
  const window = shown?.rendered ? shown : new TacticsWindow({ ...page, id });
  open.set(id, window);
  if (window.page.context()) await window.render({ force: true });
}

/** Forms are skipped, so that they keep what is being typed. */
export function refreshWindows(): void {
  for (const window of open.values()) if (!window.page.submitted || !isOn()) void window.refresh();
}
