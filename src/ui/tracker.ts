import { fights } from "../combat/lookup";
import { tokenUuidOf, valueAt } from "../compat/documents";
import { notifyOnce } from "../compat/i18n";
import type { Character } from "../rules/tact/fight";
import { findCharacter } from "../rules/tact/game";
import { isActive } from "../rules/tact/standing";
import type { ViewContext } from "./buttons";
import { hostIn } from "./clicks";
import { areaThreatButton } from "./gm-actions";
import { panelContext } from "./panel";
import { partyTokenPrompt } from "./party/party-token";
import { keepScroll } from "./scrolling";
import { viewContextOf } from "./view-context";
import { extraRowContext, slotContext } from "./slot";
import { guardSkulls } from "./skull";
import { type Bar, renderedApps, type Tracker } from "./rendered-apps";
import { draw } from "./templates";

const ROWS = "li.combatant[data-combatant-id]";

const RENDER_MS = 3000;

const lacksRows = ({ element, viewed, rendered }: Tracker) =>
  rendered && !!viewed?.turns.length && !element.querySelector(ROWS);

function warnIfUnknown(tracker: Tracker): void {
  const warn = () => notifyOnce("warn", "notice.trackerUnknown");
  if (!tracker.element.querySelector(".combat-tracker")) warn();
  // An encounter has its combatants a moment before Foundry draws their rows.
  else if (lacksRows(tracker)) setTimeout(() => lacksRows(tracker) && warn(), RENDER_MS);
}

/** Adds our elements to Foundry's tracker, or to the bar. After a partial render, some of them may already be there. */
function decorate(tracker: Tracker | Bar): void {
  const { element, viewed: combat } = tracker;
  const viewContext = combat?.id ? viewContextOf(combat) : undefined;
  element.classList.toggle("tact-fight", viewContext !== undefined);
  if (!combat?.id) return element.querySelector(".tact-panel")?.remove();
  const list = element.querySelector(".combat-tracker");
  const rows = element.querySelectorAll<HTMLElement>(ROWS);
  const isFoundrys = "rendered" in tracker;
  if (isFoundrys && viewContext && game.user.isGM) warnIfUnknown(tracker);
  const panel = hostIn(element, "tact-panel", combat.id, (host) => (list ? list.before(host) : element.prepend(host)));
  const context = panelContext(combat, viewContext);
  draw(panel, "panel", {
    ...context,
    partyToken: partyTokenPrompt(viewContext),
    buttons: [...(viewContext?.begun ? [areaThreatButton()] : []), ...context.buttons],
  });
  for (const row of rows) decorateRow(row, combat.id, viewContext);
  if (isFoundrys && viewContext && list) keepScroll(tracker, list);
}

/** R3: whether this is an extra row that the GM added for a boss. */
const isExtraRow = ({ fight }: ViewContext, character: Character, row: string) =>
  isActive(fight, character) && character.extraRows?.some(({ id }) => id === row) === true;

/** Our part of Foundry's own lines. We don't change the name's text, since other modules read it. */
function placeInRow(row: HTMLElement, host: HTMLElement): void {
  const controls = row.querySelector(".combatant-controls");
  if (controls) controls.after(host);
  else row.append(host);
  if (!controls && game.user.isGM) notifyOnce("warn", "notice.rowUnknown");
}

function decorateRow(row: HTMLElement, combatId: string, viewContext: ViewContext | undefined): void {
  const id = row.dataset.combatantId ?? "";
  const combatant = viewContext?.combat.combatants.get(id);
  const character = viewContext && combatant && findCharacter(viewContext.fight, tokenUuidOf(combatant));
  const slot = viewContext?.fight.slots.find((each) => each.id === id);
  // For a moment after a replacement the row still shows the leaver, and must not offer the newcomer's buttons.
  const seated = character !== undefined && slot?.occupant === character.id;
  const isExtraTurn = !!viewContext && !!character && isExtraRow(viewContext, character, id);
  const context = viewContext && seated ? slotContext(viewContext, character) : undefined;
  row.classList.toggle("tact-row", seated);
  row.classList.toggle("tact-benched", character !== undefined && !slot && !isExtraTurn);
  row.classList.toggle("tact-slim", !!viewContext && !game.user.isGM && slot?.seat !== game.user.id);

  function show(name: "row" | "slot", data: object | false | undefined, place?: (host: HTMLElement) => void): void {
    const className = name === "row" ? "tact-inline" : "tact-slot";
    if (!data) return row.querySelector(`.${className}`)?.remove();
    const host = hostIn(row, className, combatId, place);
    Object.assign(host.dataset, { character: character?.id, tooltipDirection: "UP" });
    draw(host, name, data);
  }
  show("row", context?.row ?? (isExtraTurn && extraRowContext(viewContext, character)), (host) =>
    placeInRow(row, host),
  );
  show("slot", context?.below);
}

export function drawTrackers(): void {
  // A replacement tracker that does not extend Foundry's never fires `renderCombatTracker`.
  const isUnknownTracker = renderedApps.trackers.size === 0 && valueAt(ui, "combat.rendered") === true;
  if (isUnknownTracker && game.user.isGM && fights().length > 0) notifyOnce("warn", "notice.trackerUnknown");
  for (const tracker of renderedApps.trackers) {
    if (!tracker.rendered) continue;
    // Foundry 14 can detach a tracker, and its clicks then never reach this page's body.
    guardSkulls(tracker.element);
    decorate(tracker);
  }
  renderedApps.bars.forEach(decorate);
}
