import { findToken } from "../foundry/lookup";
import { notifyOnce } from "../host/words";
import { isPlayerSeat } from "../rules/tact/standing";
import { button } from "./buttons";
import { hostIn } from "./clicks";
import { activeOf, leavingControls, stepInButton } from "./leaving";
import { commands, detailsButton } from "./portraits";
import { promptsFor } from "./prompts";
import { sightOf } from "./sight";
import { type HUD, surfaces } from "./surfaces";
import { draw } from "./templates";

function contextFor({ uuid: id, actor }: TokenDocument.Implementation) {
  const found = findToken(id);
  // A player can give standing orders long before any fight.
  if (!found) return !game.user.isGM && actor?.isOwner ? { id, combat: "", buttons: [detailsButton()] } : undefined;
  const sight = commands(found.character) ? sightOf(found.combat) : undefined;
  if (!sight) return undefined;

  const { character, standing, combat } = found;
  const active = standing === "passive" && isPlayerSeat(character.seat) ? activeOf(sight, character.seat) : undefined;
  const leaving = standing === "active" && leavingControls(sight, character);
  const moves = leaving ? leaving.buttons : active ? [stepInButton(sight, active, character)] : [];
  const threaten = game.user.isGM && leaving;
  const more = threaten ? button(sight, "threaten", "fa-bolt", { type: "threaten", targets: [id] }) : detailsButton();
  return { id, combat: combat.id, buttons: [...moves, more], leaving, prompts: promptsFor(sight, character) };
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
