import { findToken } from "../foundry/lookup";
import { flippedTo } from "../foundry/reconcile/effects";
import { send } from "../foundry/send";
import { ordersOf, saveOrders } from "../foundry/storage/actor";
import { portraitOf, tokenFrom } from "../host/documents";
import { closestTo, isTag } from "../host/elements";
import { notify } from "../host/words";
import { GM_SEAT } from "../rules/tact/fight";
import { LIMITS } from "../rules/tact/limits";
import { conditionsOf } from "./conditions";
import { choiceOf, MOST_HP, ordersFrom } from "./orders";
import { commands } from "./portraits";
import { onRedraw } from "./redraw";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const PARTS = ["who", "orders", "conditions", "notes", "write"] as const;

/** What each part shows. Undefined once the character is gone, or no longer this user's. */
function partsFor(id: string) {
  const token = tokenFrom(id);
  const found = findToken(id);
  const actor = token?.actor;
  if (!actor || !(found ? commands(found.character) : actor.isOwner)) return undefined;
  const orders = ordersOf(actor);
  return {
    who: { name: token.name, img: portraitOf(token) },
    orders: found?.character.seat !== GM_SEAT && {
      choice: choiceOf(orders),
      hp: orders?.kind === "tapOut" && orders.hp > 0 ? orders.hp : 1,
      most: MOST_HP,
      locked: !actor.isOwner,
    },
    conditions: { list: conditionsOf(actor), flips: game.user.isGM },
    notes: { list: found?.character.notes ?? [] },
    write: { open: found !== undefined, most: LIMITS.noteLength },
  };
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

  character = "";
  #shown: ReturnType<typeof partsFor>;

  /** Renders only the parts that changed, so that a note being typed outlasts the fight's other news. */
  async refresh(): Promise<void> {
    const [before, now] = [this.#shown, partsFor(this.character)];
    if (!now) {
      await this.close();
      return;
    }
    const parts = PARTS.filter((part) => JSON.stringify(now[part]) !== JSON.stringify(before?.[part]));
    this.#shown = now;
    if (parts.length > 0) await this.render({ parts });
  }

  protected override async _prepareContext(
    options: Parameters<CharacterWindow["_configureRenderOptions"]>[0] & { isFirstRender: boolean },
  ) {
    this.#shown = partsFor(this.character);
    return { ...(await super._prepareContext(options)), ...this.#shown };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#addNote();
    });
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "input")) return;
      if (target.dataset.effect) void this.#flip(target.dataset.effect, target.checked);
      else if (target.name === "choice") void this.#order(target.value);
      else if (target.name === "hp") void this.#order("atOrUnder");
    });
    this.element.addEventListener("click", (event) => {
      const index = closestTo(event, "[data-note]")?.dataset.note;
      if (index) void this.#saveNotes((notes) => notes.toSpliced(Number(index), 1));
    });
  }

  #field = (name: string) => this.element.querySelector<HTMLInputElement>(`input[name=${name}]`);

  async #order(choice: string): Promise<void> {
    const actor = tokenFrom(this.character)?.actor;
    const orders = ordersFrom(choice, this.#field("hp")?.valueAsNumber ?? NaN);
    try {
      if (orders === undefined) notify("warn", "orders.badNumber", { most: MOST_HP });
      else if (actor) await saveOrders(actor, orders);
    } catch (error) {
      notify("error", "refusal.notSaved", { detail: error instanceof Error ? error.message : String(error) });
    }
    // The form shows what is stored, whatever was typed.
    await this.render({ parts: ["orders"] });
  }

  async #flip(uuid: string, pauses: boolean): Promise<void> {
    const effects = [...(tokenFrom(this.character)?.actor?.allApplicableEffects() ?? [])];
    await effects.find((effect) => effect.uuid === uuid)?.update(flippedTo(pauses ? "pauses" : "runs"));
    await this.refresh();
  }

  async #addNote(): Promise<void> {
    const field = this.#field("note");
    const note = field?.value.trim();
    if (field && note && (await this.#saveNotes((notes) => [...notes, note]))) field.value = "";
  }

  async #saveNotes(change: (notes: string[]) => string[]): Promise<boolean> {
    const found = findToken(this.character);
    if (!found) return false;
    const notes = change(found.character.notes);
    if (notes.length <= LIMITS.notes) {
      return (await send(found.combat.id, { type: "note", character: this.character, notes })).ok;
    }
    notify("warn", "notes.full", { most: LIMITS.notes });
    return false;
  }
}

let shown: CharacterWindow | undefined;

onRedraw(() => {
  if (shown?.rendered) void shown.refresh();
});

/** There is one window, which turns to whoever was asked for last. */
export async function openCharacter(id: string): Promise<void> {
  if (!partsFor(id)) {
    notify("warn", "refusal.notYours");
    return;
  }
  shown ??= new CharacterWindow();
  shown.character = id;
  await shown.render({ force: true });
  shown.element.querySelector<HTMLElement>("input:checked, input")?.focus();
}
