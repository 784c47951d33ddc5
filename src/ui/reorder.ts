import { send } from "../socket/send";
import { closestTo } from "../compat/elements";
import { notify, localize } from "../compat/i18n";
import type { Command } from "../rules/tact/commands";
import { findCharacter } from "../rules/tact/game";
import { rosterOf } from "../rules/tact/standing";
import type { ViewContext } from "./buttons";
import { characterAt, onClick, onEvent } from "./clicks";
import { viewContextOf } from "./view-context";

const MOVABLE = ".tact-character[draggable]";

const entryAt = (event: Event) => closestTo(event, MOVABLE);

/** An order set in the tracker is remembered before Begin (R1), and lasts for this fight only after it. */
export const reorderCommand = ({ begun }: ViewContext, seat: string, order: string[]): Command => ({
  type: "reorder",
  seat,
  order,
  ...(begun && { forNow: true }),
});

export const gripHint = ({ begun }: ViewContext) =>
  `${localize("button.grip.hint")} ${localize(begun ? "bench.orderForNow" : "bench.orderKept")}`;

/** R2: moves a character to another's position on the same roster. */
function move(combatId: string, id: string, onto: string): void {
  const combat = game.combats.get(combatId);
  const viewContext = combat && viewContextOf(combat);
  const seat = viewContext && findCharacter(viewContext.fight, id)?.seat;
  if (!seat || id === onto) return;
  const roster = rosterOf(viewContext.fight, seat).map((each) => each.id);
  if (!roster.includes(onto)) return;
  const order = roster.filter((each) => each !== id).toSpliced(roster.indexOf(onto), 0, id);
  void send(combatId, reorderCommand(viewContext, seat, order));
}

export function registerReordering(): void {
  let dragged: HTMLElement | null = null;
  const takesDrop = (entry: HTMLElement | null) => entry?.dataset.seat === dragged?.dataset.seat;

  onEvent("dragstart", (event) => {
    dragged = entryAt(event);
    if (!dragged) return;
    event.stopPropagation();
    // A type of our own, so that the map and other windows ignore the drop.
    event.dataTransfer?.setData("application/x-tact-character", characterAt(dragged));
  });
  onEvent("dragover", (event) => {
    if (dragged && takesDrop(entryAt(event))) event.preventDefault();
  });
  onEvent("drop", (event, combat) => {
    const entry = entryAt(event);
    if (!dragged || !entry || !takesDrop(entry)) return;
    event.preventDefault();
    event.stopPropagation();
    move(combat, characterAt(dragged), characterAt(entry));
  });
  onEvent("dragend", () => (dragged = null));

  onEvent("keydown", (event, combat) => {
    const entry = entryAt(event);
    if (!entry || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    event.stopPropagation();
    const entries = [...(entry.parentElement?.querySelectorAll<HTMLElement>(MOVABLE) ?? [])];
    const neighbour = entries[entries.indexOf(entry) + (event.key === "ArrowUp" ? -1 : 1)];
    if (neighbour) move(combat, characterAt(entry), characterAt(neighbour));
  });
  onClick("grip", (_combat, grip) => notify("info", "notice.plain", { text: grip.dataset.tooltipText ?? "" }));
}
