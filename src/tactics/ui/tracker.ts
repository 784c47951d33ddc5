import { notifyOnce } from "../../compat/i18n";
import { hostIn } from "../../ui/clicks";
import { type Bar, type HUD, renderedApps, type Tracker } from "../../ui/rendered-apps";
import { activeSheetOf, idOfRow } from "../characters";
import { stateOf } from "../state";
import { isOn } from "../switch";
import { panelContext } from "./panel";
import { rowContext, sheetButton } from "./row";
import { draw } from "./templates";

function decorate({ element, viewed: combat }: Tracker | Bar): void {
  const state = combat ? stateOf(combat) : undefined;
  const list = element.querySelector(".combat-tracker");
  const place = (host: HTMLElement) => (list ? list.before(host) : element.prepend(host));
  if (isOn()) draw(hostIn(element, "tactics-panel", "", place), "panel", panelContext(combat ?? null, state));
  else element.querySelector(".tactics-panel")?.remove();
  // Either panel may have been made first.
  element.querySelector(".tactics-panel + .tact-panel")?.after(...element.querySelectorAll(".tactics-panel"));
  element.classList.toggle("tactics-free-order", state !== undefined && state.encounter.rounds.type !== "standard");

  for (const row of element.querySelectorAll<HTMLElement>("li.combatant[data-combatant-id]")) {
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    const context = combat && state && combatant && rowContext({ combat, state }, idOfRow(combatant));
    row.classList.toggle("tactics-has-row", Boolean(context));
    if (context) draw(hostIn(row, "tactics-row", ""), "row", context);
    else row.querySelector(".tactics-row")?.remove();
  }
}

export function drawTrackers(): void {
  for (const tracker of renderedApps.trackers) if (tracker.rendered) decorate(tracker);
  renderedApps.bars.forEach(decorate);
}

function decorateHUD({ element, object }: Pick<HUD, "element"> & Partial<Pick<HUD, "object">>): void {
  const id = object?.document.uuid;
  if (id === undefined || !activeSheetOf(id)) return element.querySelector(".tactics-hud")?.remove();
  const column = element.querySelector(".col.left");
  if (!column && game.user.isGM) notifyOnce("warn", "notice.hudUnknown");
  const host = hostIn(column ?? element, "tactics-hud", "");
  draw(host, "buttons", { buttons: [{ ...sheetButton(id), hud: true }] });
}

export function drawHUDs(): void {
  for (const hud of renderedApps.huds) if (hud.rendered) decorateHUD(hud);
}
