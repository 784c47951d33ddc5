import { onEffectChange } from "../foundry/lookup";
import { extendChat } from "./chat";
import { registerGMActions } from "./gm-actions";
import { extendTokenHUD } from "./hud";
import { markTokens } from "./markers";
import { registerNotices } from "./notices";
import { redraw } from "./redraw";
import { guardTargets } from "./targets";
import { loadTemplates } from "./templates";
import { extendTracker } from "./tracker";

export function registerInterface(): void {
  extendTracker();
  extendTokenHUD();
  extendChat();
  markTokens();
  guardTargets();
  registerGMActions();
  registerNotices();
  redrawOnChanges();
  const loading = loadTemplates();
  Hooks.once("ready", () => void loading.then(redraw));
}

/** Foundry redraws a row for its own Combatant, but knows nothing of the benches. */
function redrawOnChanges(): void {
  const ifAnyEncounter = () => {
    if (game.combats.size > 0) redraw();
  };
  Hooks.on("updateCombat", redraw);
  Hooks.on("deleteCombat", redraw);
  for (const hook of ["updateActor", "updateToken", "deleteToken", "updateUser", "userConnected"] as const) {
    Hooks.on(hook, ifAnyEncounter);
  }
  onEffectChange(redraw);
}
