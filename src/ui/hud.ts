import { findToken } from "../foundry/lookup";
import { isPlayerSeat } from "../rules/tact/standing";
import { hostIn } from "./clicks";
import { activeOf, leavingControls, stepInButton } from "./leaving";
import { commands } from "./portraits";
import { promptsFor } from "./prompts";
import { onRedraw } from "./redraw";
import { sightOf } from "./sight";
import { draw } from "./templates";

type HUD = foundry.applications.hud.TokenHUD.Any;

function decorate({ element, object }: Pick<HUD, "element"> & Partial<Pick<HUD, "object">>): void {
  const found = object && findToken(object.document.uuid);
  const sight = found && commands(found.character) ? sightOf(found.combat) : undefined;
  if (!found || !sight) return element.querySelector(".tact-hud")?.remove();

  const { character, standing, combat } = found;
  const active = standing === "passive" && isPlayerSeat(character.seat) ? activeOf(sight, character.seat) : undefined;
  const leaving = standing === "active" && leavingControls(sight, character);
  const buttons = leaving ? leaving.buttons : active ? [stepInButton(sight, active, character)] : [];
  const column = element.querySelector(".col.right") ?? element;
  draw(hostIn(column, "tact-hud", combat.id), "hud", { buttons, leaving, prompts: promptsFor(sight, character) });
}

export function extendTokenHUD(): void {
  let shown: HUD | undefined;
  Hooks.on("renderTokenHUD", (hud) => decorate((shown = hud)));
  onRedraw(() => {
    if (shown?.rendered) decorate(shown);
  });
}
