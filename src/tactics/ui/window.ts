import { isOn } from "../switch";
import { attempt, press } from "./buttons";
import { pathOf } from "./templates";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What a window shows and does. The window itself knows nothing of Tactics. */
export interface Page {
  id: string;
  title: string;
  icon: string;
  width: number;
  template: string;
  /** Nothing closes the window. */
  context(): object | undefined;
  changed?(input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): unknown;
  /** Gives whether to close. */
  submitted?(): Promise<boolean>;
}

/** Beside the middle of the map, and clear of the chat log, where a sheet sends its cards. */
const LEFT = 110;

const open = new Map<string, TacticsWindow>();

class TacticsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["tact", "tactics-window"],
    window: { resizable: true },
    form: { handler: TacticsWindow.submit },
    actions: { press: TacticsWindow.press },
  };

  #shown = "";

  constructor(readonly page: Page) {
    const { id, title, icon, width } = page;
    super({ id, window: { title, icon: `fa-solid ${icon}` }, position: { width, left: LEFT } });
  }

  static async press(this: TacticsWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    if (event.detail < 2) await press(target);
    await this.refresh();
  }

  static async submit(this: TacticsWindow): Promise<void> {
    await ((await this.page.submitted?.()) ? this.close() : this.refresh());
  }

  /** Renders only what would look different, so that typing is not interrupted. */
  async refresh(): Promise<void> {
    if (!this.rendered) return;
    const context = isOn() ? this.page.context() : undefined;
    if (!context) await this.close();
    else if (JSON.stringify(context) !== this.#shown) await this.render();
  }

  protected override _configureRenderParts() {
    return { body: { template: pathOf(this.page.template), scrollable: [""] } };
  }

  protected override async _prepareContext(
    options: Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0],
  ) {
    const context = this.page.context();
    this.#shown = JSON.stringify(context);
    return { ...(await super._prepareContext(options)), ...context, windowId: this.id };
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const isInput = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!isInput && !(target instanceof HTMLSelectElement)) return;
    const isTyped = isInput && !["checkbox", "file"].includes(target.type);
    // Typing ends with a click elsewhere, which a render would swallow.
    void attempt(() => this.page.changed?.(target)).then(() => (isTyped ? undefined : this.refresh()));
  }
}

export async function show(page: Page): Promise<void> {
  const id = `tactics-${page.id.replace(/\W/g, "-")}`;
  const shown = open.get(id);
  const window = shown?.rendered ? shown : new TacticsWindow({ ...page, id });
  open.set(id, window);
  if (window.page.context()) await window.render({ force: true });
}

/** A form keeps what is being typed into it, so the world's changes pass it by. */
export function refreshWindows(): void {
  for (const window of open.values()) if (!window.page.submitted || !isOn()) void window.refresh();
}
