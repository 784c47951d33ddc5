import { sendRequest } from "../../socket/requests";
import type { SeatingCommand } from "../../referee/seating";
import { send, notifyResult } from "../../socket/send";
import { isElement, isTag } from "../../compat/elements";
import { extraFoeSlotsFor, placedBefore } from "../../rules/tact/dealing";
import { findCharacter } from "../../rules/tact/game";
import { foeSlotCount } from "../../rules/tact/slots";
import { rosterOf } from "../../rules/tact/standing";
import type { ViewContext } from "../buttons";
import { viewContextOf } from "../view-context";
import { bringIn, groupsOutside } from "./latecomers";
import { LiveWindow } from "./live-window";
import { type Choices, dealtIn, seatingView, selectedIn, toDeal } from "./seating-view";

const DRAGGED = "application/x-tact-character";

/** The character and the seat that an element belongs to. */
function idsAt(target: EventTarget | null) {
  const data = (name: string) =>
    (isElement(target) && target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`)) || undefined;
  return { character: data("character"), seat: data("seat") };
}

class TactSeating extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    ...LiveWindow.DEFAULT_OPTIONS,
    id: "tact-seating",
    window: { title: "TACT.seating.title", icon: "fa-solid fa-chair", resizable: true },
    position: { width: 820, height: 720 },
  };

  static override PARTS = {
    seating: { template: "modules/tact/templates/windows/seating.hbs", scrollable: [".tact-scroll"] },
  };

  combatId: string | undefined;
  readonly #choices: Choices = { selected: new Set(), dealtIn: new Map(), grant: false, loan: false };
  #group = "";

  /** The encounter that the window was opened for, or the current one if that is deleted. */
  get #viewContext(): ViewContext | undefined {
    const combat = game.combats.get(this.combatId ?? "") ?? game.combat;
    return combat ? viewContextOf(combat) : undefined;
  }

  protected describe(): object {
    const viewContext = this.#viewContext;
    if (!viewContext) return {};
    const outside = groupsOutside(viewContext);
    const chosen = outside.find(({ id }) => id === this.#group) ?? outside[0];
    const groups = outside.map(({ id, label }) => ({ id, label, chosen: id === chosen?.id }));
    return { ...seatingView(viewContext, this.#choices), groups };
  }

  protected onChange(field: HTMLInputElement | HTMLSelectElement): void {
    const choices = this.#choices;
    const { character, seat } = idsAt(field);
    if (isTag(field, "select")) this.#group = field.value;
    else if (field.name === "grant" || field.name === "loan") choices[field.name] = field.checked;
    else if (character) choices.selected[field.checked ? "add" : "delete"](character);
    else if (seat) choices.dealtIn.set(seat, field.checked);
  }

  protected async onPress(name: string, button: HTMLElement): Promise<unknown> {
    const viewContext = this.#viewContext;
    const combat = viewContext?.combat.id;
    if (!viewContext || !combat) return undefined;
    const { character = "", seat = "" } = idsAt(button);
    const choices = this.#choices;
    const roster = rosterOf(viewContext.fight, seat).map(({ id }) => id);
    const step = Number(button.dataset.step);
    switch (name) {
      case "deal":
        return this.#seat({ type: "deal", characters: toDeal(viewContext, choices), seats: dealtIn(choices) });
      case "moveHere":
        return this.#seat({ type: "move", characters: selectedIn(viewContext, choices), seat });
      case "giveBack":
        return this.#sendMove({
          type: "move",
          characters: [character],
          seat: button.dataset.home ?? "",
          grant: false,
          loan: true,
        });
      case "grant":
        return this.#grant(button, seat);
      case "shift": {
        const before = roster[roster.indexOf(character) + (step < 0 ? -1 : 2)] ?? null;
        return send(combat, { type: "reorder", seat, order: placedBefore(roster, [character], before) });
      }
      case "slots":
        return send(combat, {
          type: "foeSlots",
          extra: extraFoeSlotsFor(viewContext.fight, foeSlotCount(viewContext.fight) + step),
        });
      case "door":
        return send(combat, { type: "giveDoor", character, on: button.ariaPressed !== "true" });
      default:
        return bringIn(viewContext, this.element.querySelector("select")?.value ?? "");
    }
  }

  /** Gives ownership of a seat's unowned characters. For those on loan, it lasts only as long as the loan. */
  async #grant(button: HTMLElement, seat: string): Promise<void> {
    const rows = [...(button.closest("[data-seat]")?.querySelectorAll<HTMLElement>("[data-unowned]") ?? [])];
    for (const loan of [false, true]) {
      const characters = rows.flatMap(({ dataset }) => ("lent" in dataset === loan && dataset.character) || []);
      if (characters.length > 0) await this.#sendMove({ type: "move", characters, seat, grant: true, loan });
    }
  }

  async #sendMove(command: SeatingCommand): Promise<boolean> {
    return notifyResult(await sendRequest("seating", this.#viewContext?.combat.id ?? "none", command)).ok;
  }

  /** Sends the move with the loan and ownership options that are ticked. */
  async #seat(move: WithoutOptions<SeatingCommand>): Promise<void> {
    const { grant, loan, selected } = this.#choices;
    if (!(await this.#sendMove({ ...move, grant, loan: loan && this.#viewContext?.begun === true }))) return;
    for (const id of move.characters) selected.delete(id);
  }

  protected override async _onFirstRender(...args: Parameters<LiveWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    const markTarget = (target: EventTarget | null) => {
      const over = isElement(target) ? target.closest("[data-character], [data-seat]") : null;
      for (const marked of element.querySelectorAll(".tact-drop")) marked.classList.remove("tact-drop");
      over?.classList.add("tact-drop");
    };
    element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { character } = idsAt(target);
      if (character) dataTransfer?.setData(DRAGGED, character);
    });
    element.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      if (idsAt(event.target).seat) event.preventDefault();
      markTarget(event.target);
    });
    element.addEventListener("dragend", () => markTarget(null));
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#drop(event.dataTransfer?.getData(DRAGGED) ?? "", idsAt(event.target));
    });
  }

  /** Dragging a ticked character moves all the ticked ones. */
  async #drop(dragged: string, { seat, character: before }: ReturnType<typeof idsAt>): Promise<void> {
    const viewContext = this.#viewContext;
    if (!viewContext?.combat.id || !seat || !findCharacter(viewContext.fight, dragged)) return;
    const characters = this.#choices.selected.has(dragged) ? selectedIn(viewContext, this.#choices) : [dragged];
    const roster = rosterOf(viewContext.fight, seat).map(({ id }) => id);
    if (characters.every((id) => roster.includes(id))) {
      await send(viewContext.combat.id, {
        type: "reorder",
        seat,
        order: placedBefore(roster, characters, before ?? null),
      });
    } else await this.#seat({ type: "move", characters, seat, ...(before && { before }) });
    this.refresh();
  }
}

type WithoutOptions<Command> = Command extends unknown ? Omit<Command, "grant" | "loan"> : never;

const seating = new TactSeating();

export async function openSeating(combatId?: string): Promise<void> {
  seating.combatId = combatId;
  await seating.render({ force: true });
  seating.takeFocus();
}
