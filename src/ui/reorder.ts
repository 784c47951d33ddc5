import { send } from "../foundry/send";
import { closestTo } from "../host/elements";
import { notify, say } from "../host/words";
import type { Command } from "../rules/tact/commands";
import { findCharacter } from "../rules/tact/game";
import { rosterOf } from "../rules/tact/standing";
import type { Sight } from "./buttons";
import { characterAt, onClick, onEvent } from "./clicks";
import { sightOf } from "./sight";

const MOVABLE = ".tact-character[draggable]";

const entryAt = (event: Event) => closestTo(event, MOVABLE);

/** The tracker's order is for this fight only, once it has begun. Before that it is remembered (R1). */
export const reorderCommand = ({ begun }: Sight, seat: string, order: string[]): Command => ({
  type: "reorder",
  seat,
  order,
  ...(begun && { forNow: true }),
});

export const gripHint = ({ begun }: Sight) =>
  `${say("button.grip.hint")} ${say(begun ? "bench.orderForNow" : "bench.orderKept")}`;

/** R2: puts one character where another of the same roster stands. */
function move(combatId: string, id: string, onto: string): void {
  const combat = game.combats.get(combatId);
  const sight = combat && sightOf(combat);
  const seat = sight && findCharacter(sight.fight, id)?.seat;
  if (!seat || id === onto) return;
  const roster = rosterOf(sight.fight, seat).map((each) => each.id);
  if (!roster.includes(onto)) return;
  const order = roster.filter((each) => each !== id).toSpliced(roster.indexOf(onto), 0, id);
  void send(combatId, reorderCommand(sight, seat, order));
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
