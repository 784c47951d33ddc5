import { tokenUuidOf } from "../compat/documents";
import { notifyOnce } from "../compat/i18n";
import type { Character } from "../rules/tact/fight";
import { findCharacter } from "../rules/tact/game";
import { isActive } from "../rules/tact/standing";
import type { ViewContext } from "./buttons";
import { hostIn } from "./clicks";
import { extraRowContext, slotContext } from "./slot";
import { draw } from "./templates";

/** R3: whether this is an extra row that the GM added for a boss. */
const isExtraRow = ({ fight }: ViewContext, character: Character, row: string) =>
  isActive(fight, character) && character.extraRows?.some(({ id }) => id === row) === true;

/** What we add to the row of this Combatant. */
export function rowContext(viewContext: ViewContext | undefined, id: string) {
  const combatant = viewContext?.combat.combatants.get(id);
  const character = viewContext && combatant && findCharacter(viewContext.fight, tokenUuidOf(combatant));
  const slot = viewContext?.fight.slots.find((each) => each.id === id);
  // For a moment after a replacement the row still shows the leaver, and must not offer the newcomer's buttons.
  const isSeated = character !== undefined && slot?.occupant === character.id;
  const isExtraTurn = !!viewContext && !!character && isExtraRow(viewContext, character, id);
  const context = viewContext && isSeated ? slotContext(viewContext, character) : undefined;
  return {
    character: character?.id,
    classes: {
      "tact-row": isSeated,
      "tact-benched": character !== undefined && !slot && !isExtraTurn,
      "tact-slim": !!viewContext && !game.user.isGM && slot?.seat !== game.user.id,
    },
    row: context?.row ?? (isExtraTurn ? extraRowContext(viewContext, character) : undefined),
    slot: context?.below,
  };
}

export type RowContext = ReturnType<typeof rowContext>;

/** Our elements in a row. Foundry replaces the row at every render, and they are moved to the new one. */
export type RowHosts = Partial<Record<"row" | "slot", HTMLElement>>;

/** Our part of Foundry's own lines. We don't change the name's text, since other modules read it. */
function placeInRow(row: HTMLElement, host: HTMLElement): void {
  const controls = row.querySelector(".combatant-controls");
  if (controls) controls.after(host);
  else row.append(host);
  if (!controls && game.user.isGM) notifyOnce("warn", "notice.rowUnknown");
}

export function decorateRow(row: HTMLElement, combat: string, context: RowContext, last: RowHosts = {}): RowHosts {
  for (const [name, isOn] of Object.entries(context.classes)) row.classList.toggle(name, isOn);
  const hosts: RowHosts = {};
  function show(name: keyof RowHosts, className: string, place: (host: HTMLElement) => void): void {
    const [data, kept] = [context[name], last[name]];
    if (!data) return kept?.remove();
    if (kept && !row.contains(kept)) place(kept);
    const host = (hosts[name] = hostIn(row, className, combat, place));
    Object.assign(host.dataset, { character: context.character, tooltipDirection: "UP" });
    draw(host, name, data);
  }
  show("row", "tact-inline", (host) => placeInRow(row, host));
  show("slot", "tact-slot", (host) => row.append(host));
  return hosts;
}
