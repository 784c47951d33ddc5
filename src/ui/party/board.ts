import { isElement, isTag } from "../../compat/elements";
import { localize } from "../../compat/i18n";
import { startWithSelected } from "../../party/api";
import { sendToParty } from "../../party/send";
import { readParty } from "../../storage/party";
import { viewContextOf } from "../view-context";
import { LiveWindow } from "../windows/live-window";
import { boardView } from "./board-view";
import { chooseRole } from "./foe-view";
import { move, peersOf, reorder } from "./moves";
import { type Board, type Choices, isTray, readBoard, selectedOn } from "./places";
import { PRESSES } from "./presses";

const DRAGGED = "application/x-tact-character";

const template = (name: string) => `modules/tact/templates/party/${name}.hbs`;

/** The character and the seat that an element belongs to. */
function idsAt(target: EventTarget | null) {
  const data = (name: string) =>
    (isElement(target) && target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`)) || undefined;
  return { character: data("character"), seat: data("seat") };
}

const placeOf = ({ places }: Board, id: string | undefined) => places.find((place) => place.id === id);

/** The party's rosters, with the encounter's seats and foes while there is one, and the graveyard. */
class TactBoard extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    ...LiveWindow.DEFAULT_OPTIONS,
    id: "tact-seating",
    window: { title: "TACT.party.title", icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 1180, height: 700 },
  };

  static override PARTS = {
    board: {
      template: template("board"),
      templates: ["seat", "character", "foe", "waves", "tools", "graveyard", "options"].map(template),
      scrollable: [".tact-scroll"],
    },
  };

  combatId: string | undefined;
  readonly choices: Choices = { tab: "party", selected: new Set(), dealtIn: new Map(), fields: new Map() };

  /** The encounter that the window was opened for, or the current one if that is deleted. */
  get #combat(): Combat.Implementation | null | undefined {
    return game.combats.get(this.combatId ?? "") ?? game.combat;
  }

  #read(): Board {
    const combat = this.#combat;
    return readBoard(combat ? viewContextOf(combat) : undefined, this.choices);
  }

  protected describe(): object {
    const stored = readParty();
    const fault = stored.state === "unreadable" && localize(`refusal.${stored.reason}`, { detail: stored.detail });
    return { ...boardView(this.#read()), fault };
  }

  protected async onChange(field: HTMLInputElement | HTMLSelectElement): Promise<void> {
    const { selected, dealtIn, fields } = this.choices;
    const { character = "", seat = "" } = idsAt(field);
    const { id, name, value, dataset } = field;
    const isOn = isTag(field, "input") && field.checked;
    const actor = dataset.actor ?? "";
    if (name === "select") selected[isOn ? "add" : "delete"](character);
    else if (name === "dealtIn") dealtIn.set(seat, isOn);
    else if (name === "role") await chooseRole(this.#read(), character, value);
    else if (name === "lentTo") await sendToParty({ type: "absent", seat, lentTo: value || null });
    else if (name === "note") await sendToParty({ type: "note", actor, words: value });
    else if (name === "epitaph") await sendToParty({ type: "epitaph", actor, by: value });
    else fields.set(id, field.type === "checkbox" ? (isOn ? "on" : "") : value);
  }

  protected async onPress(name: string, button: HTMLElement): Promise<void> {
    const { character, seat = "" } = idsAt(button);
    const board = this.#read();
    if (name === "aftermath") await (await import("../windows")).windowsApi.openAftermath();
    else if (name !== "start") await PRESSES[name]?.({ board, button, seat, place: placeOf(board, character) });
    // It would cover the map.
    else if ((await startWithSelected(this.#combat)).ok) await this.close();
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
      const { seat } = idsAt(event.target);
      if (!event.dataTransfer?.types.includes(DRAGGED) || !(game.user.isGM || seat === game.user.id)) return;
      if (seat) event.preventDefault();
      markTarget(event.target);
    });
    element.addEventListener("dragend", () => markTarget(null));
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#drop(event.dataTransfer?.getData(DRAGGED) ?? "", idsAt(event.target));
    });
  }

  /** Dragging a ticked character moves all the ticked ones. */
  async #drop(id: string, { seat, character }: ReturnType<typeof idsAt>): Promise<void> {
    const board = this.#read();
    const [dragged, ahead] = [placeOf(board, id), placeOf(board, character)];
    if (!dragged || !seat) return;
    const movers = this.choices.selected.has(id) ? selectedOn(board) : [dragged];
    const peers = seat === dragged.seat && !isTray(seat) ? peersOf(board, dragged) : [];
    if (movers.every((each) => peers.includes(each))) await reorder(board, movers, ahead);
    else if (movers.some((each) => each.seat !== seat)) await move(board, movers, seat, ahead);
    this.refresh();
  }
}

const board = new TactBoard();

export async function openBoard(combatId?: string): Promise<void> {
  board.combatId = combatId;
  board.choices.tab = "party";
  await board.render({ force: true });
  board.takeFocus();
}
