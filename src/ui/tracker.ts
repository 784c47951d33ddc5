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
import { foeFacts, slotContext } from "./slot";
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
  if (!combat?.id) return element.querySelector(".tact-panel")?.remove();
  const viewContext = viewContextOf(combat);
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

/** CSS shows this attribute beside the name. We don't change the name's text, since other modules read it. */
function showFacts(row: HTMLElement, facts: string): void {
  const name = row.querySelector(".token-name .name");
  if (facts) name?.setAttribute("data-tact-facts", facts);
  else name?.removeAttribute("data-tact-facts");
}

function decorateRow(row: HTMLElement, combatId: string, viewContext: ViewContext | undefined): void {
  const id = row.dataset.combatantId ?? "";
  const combatant = viewContext?.combat.combatants.get(id);
  const character = viewContext && combatant && findCharacter(viewContext.fight, tokenUuidOf(combatant));
  const slot = viewContext?.fight.slots.find((each) => each.id === id);
  // For a moment after a replacement the row still shows the leaver, and must not offer the newcomer's buttons.
  const seated = character !== undefined && slot?.occupant === character.id;
  const isExtraTurn = !!viewContext && !!character && isExtraRow(viewContext, character, id);
  row.classList.toggle("tact-row", seated);
  row.classList.toggle("tact-benched", character !== undefined && !slot && !isExtraTurn);
  showFacts(row, viewContext && character && (seated || isExtraTurn) ? foeFacts(viewContext, character) : "");
  const context = viewContext && seated ? slotContext(viewContext, character) : undefined;
  // A foe has no bench of its own, so its buttons join Foundry's and the row is no taller.
  const controls = row.querySelector(".combatant-controls");
  if (context?.foeTools && !controls && game.user.isGM) notifyOnce("warn", "notice.rowUnknown");
  if (context?.foeTools) draw(hostIn(controls ?? row, "tact-foe", combatId), "foe", context);
  else row.querySelector(".tact-foe")?.remove();
  if (context) draw(hostIn(row, "tact-slot", combatId), "slot", context);
  else row.querySelector(".tact-slot")?.remove();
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
