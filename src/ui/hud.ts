import { findToken } from "../combat/lookup";
import { notifyOnce } from "../compat/i18n";
import { GM_SEAT } from "../rules/tact/fight";
import { isPlayerSeat } from "../rules/tact/standing";
import { button } from "./buttons";
import { hostIn } from "./clicks";
import { roleControls, selectedFoes } from "./foe-roles";
import { activeOf, leavingControls, stepInButton } from "./leaving";
import { seatOf } from "./orders";
import { canControl, detailsButton } from "./portraits";
import { pendingHitsPrice } from "./prices";
import { promptsFor } from "./prompts";
import { viewContextOf } from "./view-context";
import { type HUD, renderedApps } from "./rendered-apps";
import { draw } from "./templates";

function contextFor(token: TokenDocument.Implementation) {
  const id = token.uuid;
  const found = findToken(id);
  if (!found) {
    // Standing orders can be given long before any fight.
    const seat = seatOf(token) ?? GM_SEAT;
    const givesOrders = game.user.isGM ? seat !== GM_SEAT : seat === game.user.id;
    return givesOrders ? { id, combat: "", buttons: [detailsButton()] } : undefined;
  }
  const viewContext = canControl(found.character) ? viewContextOf(found.combat) : undefined;
  if (!viewContext) return undefined;

  const { character, standing, combat } = found;
  const active =
    standing === "passive" && isPlayerSeat(character.seat) ? activeOf(viewContext, character.seat) : undefined;
  const leaving = standing === "active" && leavingControls(viewContext, character);
  const moves = leaving
    ? [...leaving.buttons, ...leaving.surrender]
    : active
      ? [stepInButton(viewContext, active, character)]
      : [];
  const threaten = game.user.isGM && leaving;
  const more = threaten
    ? button(viewContext, "threaten", "fa-bolt", { type: "threaten", targets: [id] })
    : detailsButton();
  // Show the warning about held hits here, since stepping in from the HUD has no picker to show it.
  const held = active && pendingHitsPrice(viewContext, active);
  const warning = held ? [{ kind: "held", icon: "fa-triangle-exclamation", text: moves[0]?.hint }] : [];
  const prompts = [...warning, ...promptsFor(viewContext, character)];
  return { id, combat: combat.id, buttons: [...moves, more], leaving, prompts };
}

/** R37: the GM can mark any foe, in a fight or long before one. The mark goes on every selected foe. */
function withRole(token: TokenDocument.Implementation) {
  const context = contextFor(token);
  if (!game.user.isGM || seatOf(token) !== GM_SEAT) return context;
  const role = roleControls(token.uuid, "hud", selectedFoes);
  const { buttons = [detailsButton()], ...rest } = context ?? {};
  const picker = role.picker && { prompts: [role.picker] };
  return { id: token.uuid, combat: "", ...rest, buttons: [...buttons, role.button], ...picker };
}

function decorate({ element, object }: Pick<HUD, "element"> & Partial<Pick<HUD, "object">>): void {
  const context = object && withRole(object.document);
  const column = element.querySelector(".col.right");
  if (context && !column && game.user.isGM) notifyOnce("warn", "notice.hudUnknown");
  if (context) draw(hostIn(column ?? element, "tact-hud", context.combat), "hud", context);
  else element.querySelector(".tact-hud")?.remove();
}

export function drawHUDs(): void {
  for (const hud of renderedApps.huds) if (hud.rendered) decorate(hud);
}
