import { findToken } from "../foundry/lookup";
import { notifyOnce } from "../host/words";
import { GM_SEAT } from "../rules/tact/fight";
import { isPlayerSeat } from "../rules/tact/standing";
import { button } from "./buttons";
import { hostIn } from "./clicks";
import { activeOf, leavingControls, stepInButton } from "./leaving";
import { seatOf } from "./orders";
import { commands, detailsButton } from "./portraits";
import { pendingHitsPrice } from "./prices";
import { promptsFor } from "./prompts";
import { sightOf } from "./sight";
import { type HUD, surfaces } from "./surfaces";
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
  const sight = commands(found.character) ? sightOf(found.combat) : undefined;
  if (!sight) return undefined;

  const { character, standing, combat } = found;
  const active = standing === "passive" && isPlayerSeat(character.seat) ? activeOf(sight, character.seat) : undefined;
  const leaving = standing === "active" && leavingControls(sight, character);
  const moves = leaving
    ? [...leaving.buttons, ...leaving.surrender]
    : active
      ? [stepInButton(sight, active, character)]
      : [];
  const threaten = game.user.isGM && leaving;
  const more = threaten ? button(sight, "threaten", "fa-bolt", { type: "threaten", targets: [id] }) : detailsButton();
  // Stepping in from here is one click, with no picker to give the warning.
  const held = active && pendingHitsPrice(sight, active);
  const warning = held ? [{ kind: "held", icon: "fa-triangle-exclamation", text: moves[0]?.hint }] : [];
  const prompts = [...warning, ...promptsFor(sight, character)];
  return { id, combat: combat.id, buttons: [...moves, more], leaving, prompts };
}

function decorate({ element, object }: Pick<HUD, "element"> & Partial<Pick<HUD, "object">>): void {
  const context = object && contextFor(object.document);
  const column = element.querySelector(".col.right");
  if (context && !column && game.user.isGM) notifyOnce("warn", "notice.hudUnknown");
  if (context) draw(hostIn(column ?? element, "tact-hud", context.combat), "hud", context);
  else element.querySelector(".tact-hud")?.remove();
}

export function drawHUDs(): void {
  for (const hud of surfaces.huds) if (hud.rendered) decorate(hud);
}
