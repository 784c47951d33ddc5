import { findToken } from "../combat/lookup";
import { saveOrders } from "../storage/actor";
import { tokenFrom } from "../compat/documents";
import { closestTo, isElement, isTag } from "../compat/elements";
import { notify } from "../compat/i18n";
import { MOST_HP, ordersFrom } from "./orders";
import { createLock } from "../compat/promises";

const FIELDSET = "[data-orders]";

/**
 * The standing orders form in a character's window. An order may act as soon as it is saved, so each edit is a draft
 * until the user finishes it. A number typed just before clicking "Always stand" is never saved.
 */
export class OrdersForm {
  #draft: { character: string; choice: string; hp: number } | undefined;
  #saving = 0;
  readonly #lock = createLock();

  constructor(private readonly onSettled: () => void) {}

  /** Whether it has an edit that is not stored yet, which a redraw would lose. */
  get isBusy(): boolean {
    return this.#draft !== undefined || this.#saving > 0;
  }

  /** `isPressed` says whether a mouse button is down. The caller must call `commit` when it is released. */
  listen(element: HTMLElement, isPressed: () => boolean): void {
    let byArrowKey = false;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], fieldset: HTMLElement) => void,
    ) =>
      element.addEventListener(type, (event) => {
        const fieldset = closestTo(event, FIELDSET);
        if (fieldset) listener(event, fieldset);
      });

    on("input", (event, fieldset) => this.#read(event, fieldset));
    on("change", (event, fieldset) => {
      if (isTag(event.target, "input") && event.target.name === "choice") this.#read(event, fieldset);
      if (isPressed()) return;
      // Arrow keys select each choice in turn, and at 0 HP each would act at once. So ask for Enter first.
      const isAtDoor = findToken(fieldset.dataset.orders ?? "")?.character.atDoor;
      if (isAtDoor && byArrowKey) fieldset.querySelector("[data-confirm]")?.removeAttribute("hidden");
      else this.commit();
    });
    on("keydown", ({ key }, fieldset) => {
      if (key === "Escape" && fieldset.querySelector("[data-confirm]:not([hidden])")) this.#discard();
      byArrowKey = key.startsWith("Arrow") || key === "Tab";
      if (key === "Enter" || key === " ") this.commit();
    });
    on("focusout", ({ relatedTarget }, fieldset) => {
      if (!isPressed() && !(isElement(relatedTarget) && fieldset.contains(relatedTarget))) this.commit();
    });
  }

  #read({ target }: Event, fieldset: HTMLElement): void {
    const input = (selector: string) => fieldset.querySelector<HTMLInputElement>(`input${selector}`);
    const [hp, byNumber] = [input("[name=hp]"), input("[value=atOrUnder]")];
    if (target === hp && byNumber) byNumber.checked = true;
    const choice = input("[name=choice]:checked")?.value ?? "ask";
    this.#draft = { character: fieldset.dataset.orders ?? "", choice, hp: hp?.valueAsNumber ?? NaN };
  }

  #discard(): void {
    this.#draft = undefined;
    this.onSettled();
  }

  commit(): void {
    const draft = this.#draft;
    this.#draft = undefined;
    if (draft) void this.#save(draft.character, draft.choice, draft.hp);
  }

  async #save(character: string, choice: string, hp: number): Promise<void> {
    const [actor, orders] = [tokenFrom(character)?.actor, ordersFrom(choice, hp)];
    const write = async () => {
      if (orders === undefined) notify("warn", "orders.badNumber", { most: MOST_HP });
      else if (actor) await saveOrders(actor, orders);
    };
    this.#saving += 1;
    await this.#lock(write).catch((error: unknown) => {
      notify("error", "refusal.notSaved", { detail: error instanceof Error ? error.message : String(error) });
    });
    this.#saving -= 1;
    this.onSettled();
  }
}
