import { findToken } from "../combat/lookup";
import { flippedTo } from "../combat/reconcile/effects";
import { send } from "../socket/send";
import { ordersOf } from "../storage/actor";
import { effectsOn, portraitOf, tokenFrom } from "../compat/documents";
import { closestTo, isTag } from "../compat/elements";
import { notify } from "../compat/i18n";
import { GM_SEAT } from "../rules/tact/fight";
import { LIMITS } from "../rules/tact/limits";
import { optionsFor, saveOption } from "./character-options";
import { conditionsOf } from "./conditions";
import { labelOf } from "./numbering";
import { choiceOf, MOST_HP, seatOf } from "./orders";
import { OrdersForm } from "./orders-form";
import { watchPresses } from "./pointer";
import { onRedraw } from "./redraw";
import { pointOf, unlessRepeat } from "./repeat-clicks";
import { same } from "../rules/same";
import { createLock } from "../compat/promises";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Base = foundry.applications.api.ApplicationV2;

const PARTS = ["who", "orders", "options", "conditions", "notes", "write"] as const;

/** Template data for each part. Undefined if the character is deleted, or is no longer this user's. */
function partsFor(id: string) {
  const token = tokenFrom(id);
  const found = findToken(id);
  const actor = token?.actor;
  const seat = token && seatOf(token);
  if (!actor || !(game.user.isGM || seat === game.user.id)) return undefined;
  const orders = ordersOf(actor);
  return {
    who: { name: labelOf(id), img: portraitOf(token) },
    orders: seat !== GM_SEAT && {
      character: id,
      choice: choiceOf(orders),
      hp: orders?.kind === "tapOut" && orders.hp > 0 ? orders.hp : 1,
      most: MOST_HP,
      locked: !actor.isOwner,
    },
    options: optionsFor(token, actor, seat),
    conditions: { list: conditionsOf(actor), flips: game.user.isGM },
    notes: { list: found?.character.notes ?? [] },
    write: { open: found !== undefined, most: LIMITS.noteLength },
  };
}

async function sendNotes(character: string, change: (notes: string[]) => string[]): Promise<boolean> {
  const found = findToken(character);
  if (!found) return false;
  const notes = change(found.character.notes);
  if (notes.length <= LIMITS.notes) return (await send(found.combat.id, { type: "note", character, notes })).ok;
  notify("warn", "notes.full", { most: LIMITS.notes });
  return false;
}

/** One character's standing orders, conditions (R26) and notes (R27). Every change is saved as it is made. */
class CharacterWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["tact", "tact-details"],
    window: { title: "TACT.button.details.label", icon: "fa-solid fa-scroll" },
    position: { width: 380 },
  };

  static override PARTS = Object.fromEntries(
    PARTS.map((part) => [part, { template: `modules/tact/templates/character/${part}.hbs` }]),
  );

  #character = "";
  #shown: Partial<ReturnType<typeof partsFor>>;
  #isPressed = () => false;
  readonly #notesLock = createLock();
  /** Half-typed notes, by character. They are kept when the window closes or shows someone else. */
  readonly #typed = new Map<string, string>();
  readonly #orders = new OrdersForm(() => {
    // Force a redraw of the orders, so that they show what is stored and not what was typed.
    delete this.#shown?.orders;
    void this.refresh();
  });

  async turnTo(character: string): Promise<void> {
    this.#orders.commit();
    this.#character = character;
    await this.render({ force: true });
  }

  /** Renders only the parts that changed, and never during a click or an edit. */
  async refresh(): Promise<void> {
    if (!this.rendered || this.#isPressed()) return;
    const now = partsFor(this.#character);
    if (!now) {
      await this.close();
      return;
    }
    const changed = PARTS.filter((part) => !same(now[part], this.#shown?.[part]));
    const parts = changed.filter((part) => part !== "orders" || !this.#orders.isBusy);
    if (parts.length > 0) await this.render({ parts });
  }

  protected override async _prepareContext(
    options: Parameters<CharacterWindow["_configureRenderOptions"]>[0] & { isFirstRender: boolean },
  ) {
    const now = partsFor(this.#character);
    const drawn = PARTS.filter((part) => options.parts?.includes(part) ?? true);
    this.#shown = { ...this.#shown, ...Object.fromEntries(drawn.map((part) => [part, now?.[part]])) };
    return { ...(await super._prepareContext(options)), ...now, typed: this.#typed.get(this.#character) };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    this.#isPressed = watchPresses(element, () => {
      this.#orders.commit();
      void this.refresh();
    });
    this.#orders.listen(element, this.#isPressed);
    element.addEventListener("keydown", (event) => {
      // Enter in any field would submit the form, and with it a half-typed note.
      if (event.key === "Enter" && isTag(event.target, "input") && event.target.name !== "note") event.preventDefault();
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#addNote();
    });
    element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input") && target.name === "note") this.#typed.set(this.#character, target.value);
    });
    element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input") && target.dataset.effect) void this.#flip(target.dataset.effect, target.checked);
      else if (isTag(target, "select")) void this.#saveOption(target);
    });
    element.addEventListener("click", (event) => {
      const note = closestTo(event, "[data-note]")?.dataset.note;
      if (note === undefined) return;
      const without = (notes: string[]) => notes.filter((_, index) => index !== notes.indexOf(note));
      const press = { action: "removeNote", subject: note, point: pointOf(event) };
      void unlessRepeat(event, press, () => this.#saveNotes(without));
    });
  }

  protected override _onClose(options: Parameters<Base["_onClose"]>[0]): void {
    super._onClose(options);
    this.#orders.commit();
  }

  /** Redraws afterwards, so that a choice that was refused does not stay on show. */
  async #saveOption(select: HTMLSelectElement): Promise<void> {
    await saveOption(this.#character, select).catch((error: unknown) => {
      notify("error", "refusal.notSaved", { detail: error instanceof Error ? error.message : String(error) });
    });
    delete this.#shown?.options;
    await this.refresh();
  }

  async #flip(uuid: string, pauses: boolean): Promise<void> {
    const effects = effectsOn(tokenFrom(this.#character)?.actor);
    await effects.find((effect) => effect.uuid === uuid)?.update(flippedTo(pauses ? "pauses" : "runs"));
    await this.refresh();
  }

  /** Clears the field at once, so that a second Enter adds nothing. The text is put back if the note is refused. */
  async #addNote(): Promise<void> {
    const [character, field] = [this.#character, this.element.querySelector<HTMLInputElement>("input[name=note]")];
    const note = field?.value.trim();
    if (!field || !note) return;
    field.value = "";
    this.#typed.delete(character);
    if (await this.#saveNotes((notes) => [...notes, note])) return;
    field.value = `${note} ${field.value}`.trim();
    this.#typed.set(character, field.value);
  }

  /** One change at a time, since each sends the whole list. */
  #saveNotes(change: (notes: string[]) => string[]): Promise<boolean> {
    const character = this.#character;
    return this.#notesLock(() => sendNotes(character, change));
  }
}

let shown: CharacterWindow | undefined;

onRedraw(() => {
  void shown?.refresh();
});

/** There is only one window. Opening another character reuses it. */
export async function openCharacter(id: string): Promise<void> {
  if (!partsFor(id)) {
    notify("warn", "refusal.notYours");
    return;
  }
  shown ??= new CharacterWindow();
  await shown.turnTo(id);
  shown.element.querySelector<HTMLElement>("input:checked")?.focus();
  if (!shown.element.matches(":focus-within")) shown.element.querySelector<HTMLElement>("input[name=note]")?.focus();
}
