import { localize } from "../compat/i18n";
import { isTag } from "../compat/elements";
import { sleep } from "../compat/promises";
import { averageDice } from "../rules/forecast/dice";
import type { Reading } from "../rules/forecast/from-fight";
import { GOALS, type Goal } from "../rules/forecast/set-ups";
import { Study } from "../rules/forecast/study";
import type { Table } from "../rules/forecast/table";
import { extraFoeSlotsFor } from "../rules/tact/dealing";
import { send } from "../socket/send";
import { onRedraw } from "../ui/redraw";
import { viewContextOf } from "../ui/view-context";
import { LiveWindow } from "../ui/windows/live-window";
import { faultIn, ForecastError, readEncounter } from "./read";
import { inSlices } from "./slices";
import { figuresView, readingView, setUpFor } from "./view";

/** A burst of changes, such as a hit and its replacement, is read once. */
const REREAD_AFTER_MS = 300;
const DRAW_EVERY_MS = 250;

/** Equal for two readings that give the same forecast. */
const signatureOf = ({ table, notes, used }: Reading) =>
  JSON.stringify([table, notes, used.map(({ fighter, sheet }) => [sheet, fighter.initiative(averageDice)])]);

class TactForecast extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    ...LiveWindow.DEFAULT_OPTIONS,
    id: "tact-forecast",
    window: { title: "TACT.forecast.title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 760, height: 780 },
  };

  static override PARTS = {
    forecast: { template: "modules/tact/templates/windows/forecast.hbs", scrollable: [".tact-scroll"] },
  };

  #combatId: string | undefined;
  readonly #choices = { hidden: true, tables: false, sheets: false };
  #goal: Goal | undefined;
  #shown: { signature?: string; reading?: Reading; study?: Study; fault?: string | undefined } = {};
  /** Each is aborted when newer work replaces it, or the window closes. */
  #reading = new AbortController();
  #playing = new AbortController();
  /** Changed only by `#draw`. Live figures would differ after every render, and the window would never stop drawing. */
  #view: object = {};
  #isOpen = false;
  #opening: Promise<unknown> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    onRedraw(() => {
      clearTimeout(this.#timer);
      if (this.#isOpen) this.#timer = setTimeout(() => void this.#read(), REREAD_AFTER_MS);
    });
  }

  /** The encounter that the window was opened for, or the current one if that is deleted. */
  get #combat() {
    return game.combats.get(this.#combatId ?? "") ?? game.combat;
  }

  async open(combatId: string | undefined): Promise<void> {
    this.#combatId = combatId;
    this.#isOpen = true;
    this.#draw();
    this.#opening = this.render({ force: true });
    await Promise.all([this.#opening, this.#read()]);
    this.#draw();
    if (this.rendered) this.takeFocus();
  }

  protected override _onClose(...args: Parameters<LiveWindow["_onClose"]>): void {
    super._onClose(...args);
    this.#isOpen = false;
    clearTimeout(this.#timer);
    this.#reading.abort();
    this.#playing.abort();
    this.#shown = {};
    this.#goal = undefined;
  }

  /** Starts again if the encounter has changed in a way that matters. */
  async #read(): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    const combat = this.#combat;
    try {
      if (!combat) throw new ForecastError(localize("forecast.refusal.noEncounter"));
      const reading = await readEncounter(combat, this.#choices.hidden, signal);
      const [signature, fault] = [signatureOf(reading), faultIn(reading.table)];
      if (signature === this.#shown.signature) {
        // A name or a portrait may still have changed.
        this.#draw();
        return;
      }
      this.#shown = { signature, reading, fault, ...(!fault && { study: new Study(reading.table) }) };
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ForecastError)) throw error;
      this.#shown = { fault: error.message };
    }
    void this.#play();
  }

  async #play(): Promise<void> {
    this.#playing.abort();
    const { signal } = (this.#playing = new AbortController());
    const { study } = this.#shown;
    let drawnAt = -Infinity;
    const draw = () => {
      if (performance.now() - drawnAt < DRAW_EVERY_MS) return;
      if (study?.withTact.progress && study.without.progress) drawnAt = performance.now();
      this.#draw();
    };
    try {
      // Fights would delay the window's first render, or lengthen a task that has already read the sheets.
      await this.#opening;
      await sleep(0);
      if (study) await inSlices(study.play(this.#goal), signal, draw);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    this.#draw();
  }

  protected describe(): object {
    return this.#view;
  }

  #draw(): void {
    const { reading, study, fault } = this.#shown;
    const { hidden, tables, sheets } = this.#choices;
    const progress = fault ? 1 : (study?.progress ?? 0);
    this.#view = {
      ...{ fault, hidden, busy: progress < 1, progress: Math.floor(100 * progress) },
      read: reading && readingView(reading, sheets),
      figures: reading && study && figuresView(study, reading, tables),
    };
    this.refresh();
  }

  protected onChange(field: HTMLInputElement | HTMLSelectElement): Promise<void> {
    if (isTag(field, "input")) this.#choices.hidden = field.checked;
    return this.#read();
  }

  protected async onPress(name: string, { dataset }: HTMLElement): Promise<void> {
    const { study } = this.#shown;
    if (name === "tables") this.#choices.tables = !this.#choices.tables;
    else if (name === "sheets") await this.#toggleSheets();
    else if (name === "goal") {
      this.#goal = GOALS.find((goal) => goal === dataset.goal);
      void this.#play();
    } else if (study) {
      const run = name === "offer" ? study.offer : study.changes.find(({ change }) => change === dataset.change)?.run;
      if (run) await this.#apply(run.table, study.withTact.table);
    }
    this.#draw();
  }

  /** They open below the fold, so scroll down to them. */
  async #toggleSheets(): Promise<void> {
    this.#choices.sheets = !this.#choices.sheets;
    this.#draw();
    await this.render();
    const body = this.rendered ? this.element.querySelector(".tact-scroll") : null;
    if (body && this.#choices.sheets) body.scrollTop += body.clientHeight / 2;
  }

  async #apply(table: Table, now: Table): Promise<void> {
    const combat = this.#combat;
    const fight = combat ? viewContextOf(combat)?.fight : undefined;
    if (!combat?.id || !fight) return;
    const { slots, door } = setUpFor(table, now);
    if (slots !== undefined) {
      const reply = await send(combat.id, { type: "foeSlots", extra: extraFoeSlotsFor(fight, slots) });
      if (!reply.ok) return;
    }
    if (door !== undefined) await game.settings.set("tact", "door", door);
    await this.#read();
  }
}

const forecastWindow = new TactForecast();

export const openForecast = (combatId?: string) => forecastWindow.open(combatId);
