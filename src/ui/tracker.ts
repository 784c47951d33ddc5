import { fights } from "../combat/lookup";
import { valueAt } from "../compat/documents";
import { notifyOnce } from "../compat/i18n";
import { hostIn } from "./clicks";
import { areaThreatButton } from "./gm-actions";
import { panelContext } from "./panel";
import { partyTokenPrompt } from "./party/party-token";
import { changeCount } from "./redraw";
import { keepScroll } from "./scrolling";
import { viewContextOf } from "./view-context";
import { guardSkulls } from "./skull";
import { type Bar, renderedApps, type Tracker } from "./rendered-apps";
import { draw } from "./templates";
import { decorateRow, rowContext, type RowContext, type RowHosts } from "./tracker-rows";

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

function contextsFor(combat: Combat.Implementation) {
  const viewContext = viewContextOf(combat);
  const context = panelContext(combat, viewContext);
  const buttons = [...(viewContext?.begun ? [areaThreatButton()] : []), ...context.buttons];
  const panel = { ...context, partyToken: partyTokenPrompt(viewContext), buttons };
  return { combat, changes: changeCount(), viewContext, panel, rows: new Map<string, RowContext>() };
}

/** Foundry renders a tracker several times for one change, so the last drawing is kept. */
const drawn = new WeakMap<Element, { contexts: ReturnType<typeof contextsFor>; hosts: Map<string, RowHosts> }>();

/** Adds our elements to Foundry's tracker, or to the bar. After a partial render, some of them may already be there. */
function decorate(tracker: Tracker | Bar): void {
  const { element, viewed: combat } = tracker;
  if (!combat?.id) {
    element.classList.remove("tact-fight");
    return element.querySelector(".tact-panel")?.remove();
  }
  const last = drawn.get(element);
  const isCurrent = last?.contexts.combat === combat && last.contexts.changes === changeCount();
  const contexts = isCurrent ? last.contexts : contextsFor(combat);
  const { viewContext } = contexts;
  element.classList.toggle("tact-fight", viewContext !== undefined);
  const list = element.querySelector(".combat-tracker");
  const rows = element.querySelectorAll<HTMLElement>(ROWS);
  const isFoundrys = "rendered" in tracker;
  if (isFoundrys && viewContext && game.user.isGM) warnIfUnknown(tracker);
  const panel = hostIn(element, "tact-panel", combat.id, (host) => (list ? list.before(host) : element.prepend(host)));
  draw(panel, "panel", contexts.panel);
  const hosts = new Map<string, RowHosts>();
  for (const row of rows) {
    const id = row.dataset.combatantId ?? "";
    const context = contexts.rows.get(id) ?? rowContext(viewContext, id);
    contexts.rows.set(id, context);
    hosts.set(id, decorateRow(row, combat.id, context, last?.hosts.get(id)));
  }
  drawn.set(element, { contexts, hosts });
  // Foundry lays new rows out to restore the scroll, and we do so again. Until this class is set, CSS skips the first.
  list?.classList.add("tact-drawn");
  if (isFoundrys && viewContext && list) keepScroll(tracker, list);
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
