import { onEffectChange } from "../combat/lookup";
import { once } from "../compat/once";
import { whenReady } from "../compat/ready";
import { hasOpenLuckQuestion } from "../storage/endings";
import { markTokens } from "./markers";
import { registerNotices } from "./notices";
import { onRedraw, redraw } from "./redraw";
import { renderedApps } from "./rendered-apps";
import { guardTargets } from "./targets";
import { loadTemplates } from "./templates";
import { watchAftermaths } from "./windows/offer-aftermath";

export async function startInterface(): Promise<void> {
  markTokens();
  guardTargets();
  registerNotices();
  watchAftermaths();
  redrawOnChanges();
  // Fetched beside the templates, so that the first encounter gets its buttons one round trip sooner.
  await Promise.all([loadTemplates(), game.combats.size > 0 && controls()]);
  whenReady(loadControlsWhenNeeded);
}

const controls = once(() => import("./controls"));

/** Loads the code for our buttons only once there is an encounter, a token HUD or an open question about Luck. */
function loadControlsWhenNeeded(): void {
  const start = once(async () => (await controls()).drawControls());
  onRedraw(() => {
    if (game.combats.size + renderedApps.huds.size > 0 || hasOpenLuckQuestion()) void start();
  });
  redraw();
}

/** Everything that the tracker's benches and buttons are worked out from. */
function redrawOnChanges(): void {
  for (const hook of ["createCombat", "updateCombat", "deleteCombat", "updateUser", "userConnected"] as const) {
    Hooks.on(hook, redraw);
  }
  for (const hook of ["updateActor", "deleteActor", "updateToken", "deleteToken"] as const) Hooks.on(hook, redraw);
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) Hooks.on(hook, redraw);
  for (const hook of ["createToken", "createSetting", "updateSetting", "updateWorldTime"] as const)
    Hooks.on(hook, redraw);
  // An item may carry an effect on the score that Death's Door is rolled against.
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, redraw);
  onEffectChange(redraw);
}
