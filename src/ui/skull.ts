import { fights } from "../combat/lookup";
import { tokenUuidOf } from "../compat/documents";
import { closestTo } from "../compat/elements";
import { notify } from "../compat/i18n";
import { send } from "../socket/send";
import { pressOf } from "./clicks";
import { pointOf, unlessRepeat } from "./repeat-clicks";

/** The skull in Foundry's tracker, and the one on a portrait of Carousel Combat Tracker. */
const SKULLS = "li.combatant [data-action=toggleDefeated], .combatant-portrait [data-action=toggle-defeated]";

function onClick(event: MouseEvent): void {
  const skull = closestTo(event, SKULLS);
  if (!skull) return;
  const id = skull.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId;
  for (const { combat, fight } of fights()) {
    const slot = fight.slots.find((each) => each.id === id);
    if (!slot) continue;
    event.stopPropagation();
    // For a moment after a replacement, the row still shows the leaver.
    const row = combat.combatants.get(slot.id);
    const character = row && tokenUuidOf(row) === slot.occupant ? slot.occupant : "";
    void unlessRepeat(event, pressOf(skull, pointOf(event), character), () =>
      character ? send(combat.id, { type: "kill", character }) : notify("info", "notice.repeatClick"),
    );
  }
}

/**
 * Takes over the skull buttons inside this element. Each kills the character on its row, so that a second click cannot
 * kill the replacement. Calling it again for the same element does nothing.
 */
export const guardSkulls = (element: HTMLElement) => element.addEventListener("click", onClick, { capture: true });
