// The bar is a small tracker over the map, for when Foundry's is out of sight. It lists only this user's rows, and
// whatever adds buttons to Foundry's tracker adds them here too.

import { mayEndTurn } from "../combat/turn-moves";
import { valueAt } from "../compat/documents";
import { localize } from "../compat/i18n";
import { once } from "../compat/once";
import type { Fight } from "../rules/tact/fight";
import { fightOf } from "../storage/fight";
import { actionButton, isOpen, toggleFold } from "./buttons";
import { hostIn, onClick } from "./clicks";
import { makeDraggable } from "./dragging";
import { redraw } from "./redraw";
import { renderedApps } from "./rendered-apps";
import { draw } from "./templates";

/** Inverted: `isOpen` means that the user has collapsed the bar. */
const FOLD = "bar";

function isWanted(fight: Fight): boolean {
  // The stream view has no sidebar, and nobody plays from it.
  if (!valueAt(ui, "sidebar") || !game.settings.get("tact", "bar")) return false;
  const trackers = [...renderedApps.trackers].filter(({ rendered }) => rendered);
  if (trackers.some(({ isPopout, active }) => isPopout || (active && ui.sidebar.expanded))) return false;
  // A GM changes tabs all the time, and needs the bar only with the whole sidebar shut.
  return game.user.isGM ? !ui.sidebar.expanded : fight.characters.some(({ seat }) => seat === game.user.id);
}

/** A player's own slot, or for the GM whoever has the turn. */
function rowsFor(combat: Combat.Implementation, fight: Fight) {
  const own = new Set<string | null>(fight.slots.flatMap(({ id, seat }) => (seat === game.user.id ? id : [])));
  const rows = combat.turns.filter((row) => (game.user.isGM ? row === combat.combatant : own.has(row.id)));
  return rows.map(({ id, name, img }) => ({ id, name, img }));
}

function headFor(combat: Combat.Implementation) {
  const hasTurn = !game.user.isGM && mayEndTurn(combat, game.user);
  return {
    fold: FOLD,
    open: !isOpen(FOLD),
    title: localize(hasTurn ? "bar.yourTurn" : "bar.round", { round: combat.round }),
    endTurn: hasTurn && actionButton("endTurn", "fa-check"),
  };
}

/** Made once, so that it stays where the user has dragged it. */
const barElement = once(() => {
  const element = document.createElement("section");
  element.className = "tact-bar";
  element.ariaLabel = localize("settings.bar.name");
  element.append(Object.assign(document.createElement("ol"), { className: "combat-tracker" }));
  makeDraggable(element);
  return element;
});

export function drawBar(): void {
  const [combat, [bar]] = [game.combat, renderedApps.bars];
  renderedApps.bars.clear();
  const fight = combat?.started ? fightOf(combat) : undefined;
  if (!combat?.id || !fight || !isWanted(fight)) {
    bar?.element.remove();
    return;
  }
  const element = barElement();
  if (!bar) document.body.append(element);
  renderedApps.bars.add({ element, viewed: combat });
  element.classList.toggle("tact-collapsed", isOpen(FOLD));
  const head = hostIn(element, "tact-bar-head", combat.id, (host) => element.prepend(host));
  draw(head, "bar-head", headFor(combat));
  const list = element.querySelector("ol");
  const hasNewRows = list && draw(list, "bar-rows", { rows: rowsFor(combat, fight) });
  // Tactics may have had its turn to draw already, so it needs another pass.
  if (hasNewRows || !bar) redraw();
}

/** Expands the bar if there is one, and says whether there is. */
export function expandBar(): boolean {
  const isShown = renderedApps.bars.size > 0;
  if (isShown && isOpen(FOLD)) toggleFold(FOLD);
  return isShown;
}

export function watchBar(): void {
  onClick("endTurn", (combat) => game.combats.get(combat)?.nextTurn(), { guarded: true });
  for (const hook of ["collapseSidebar", "changeSidebarTab", "closeCombatTracker"] as const) Hooks.on(hook, redraw);
}
