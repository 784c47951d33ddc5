import { send } from "../foundry/send";
import { tokenUuidOf } from "../host/documents";
import { notifyOnce } from "../host/words";
import { findCharacter } from "../rules/tact/game";
import type { Sight } from "./buttons";
import { hostIn } from "./clicks";
import { panelContext } from "./panel";
import { onRedraw } from "./redraw";
import { sightOf } from "./sight";
import { slotContext } from "./slot";
import { draw } from "./templates";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

const ROWS = "li.combatant[data-combatant-id]";

/** The sidebar's tracker and its pop-out. */
const trackers = new Set<Tracker>();

/** Adds to Foundry's own rows. Parts can render alone, so it may meet what it added before. */
function decorate({ element, viewed: combat }: Tracker): void {
  if (!combat?.id) return element.querySelector(".tact-panel")?.remove();
  const sight = sightOf(combat);
  const list = element.querySelector(".combat-tracker");
  const rows = element.querySelectorAll<HTMLElement>(ROWS);
  if (sight && game.user.isGM && (!list || rows.length < Math.min(1, combat.turns.length))) {
    notifyOnce("warn", "notice.trackerUnknown");
  }
  const panel = hostIn(element, "tact-panel", combat.id, (host) => (list ? list.before(host) : element.prepend(host)));
  draw(panel, "panel", panelContext(combat, sight));
  for (const row of rows) decorateRow(row, combat.id, sight);
}

function decorateRow(row: HTMLElement, combatId: string, sight: Sight | undefined): void {
  const id = row.dataset.combatantId ?? "";
  const combatant = sight?.combat.combatants.get(id);
  const character = sight && combatant && findCharacter(sight.fight, tokenUuidOf(combatant));
  const slot = sight?.fight.slots.find((each) => each.id === id);
  // For a moment after a replacement the row still shows the leaver, and must not offer the newcomer's buttons.
  const seated = character !== undefined && slot?.occupant === character.id;
  row.classList.toggle("tact-row", seated);
  row.classList.toggle("tact-benched", character !== undefined && !slot);
  if (sight && seated) draw(hostIn(row, "tact-slot", combatId), "slot", slotContext(sight, character));
  else row.querySelector(".tact-slot")?.remove();
}

/** The skull names the character that the row showed, so a double click cannot kill the newcomer too. */
function onSkull(event: MouseEvent, { viewed: combat }: Tracker): void {
  const skull = event.target instanceof Element ? event.target.closest("[data-action=toggleDefeated]") : null;
  const character = skull?.closest(ROWS)?.querySelector<HTMLElement>("[data-character]")?.dataset.character;
  if (!combat?.id || !skull || !sightOf(combat)?.begun || (!character && event.detail < 2)) return;
  event.stopPropagation();
  if (character && event.detail < 2) void send(combat.id, { type: "kill", character });
}

export function extendTracker(): void {
  const guarded = new WeakSet<HTMLElement>();
  Hooks.on("renderCombatTracker", (tracker, element) => {
    trackers.add(tracker);
    if (!guarded.has(element)) element.addEventListener("click", (event) => onSkull(event, tracker), { capture: true });
    guarded.add(element);
    decorate(tracker);
  });
  onRedraw(() => {
    for (const tracker of trackers) {
      if (tracker.rendered) decorate(tracker);
    }
  });
  Hooks.on("closeCombatTracker", (tracker) => void trackers.delete(tracker));
}
