import { onEffectChange } from "../combat/lookup";
import { once } from "../compat/once";
import { endings } from "../storage/endings";
import { registerKeys } from "./keys";
import { markTokens } from "./markers";
import { registerNotices } from "./notices";
import { onRedraw, redraw } from "./redraw";
import { renderedApps, watchRenderedApps } from "./rendered-apps";
import { guardTargets } from "./targets";
import { loadTemplates } from "./templates";
import { registerTour } from "./tour";

export function registerInterface(): void {
  watchRenderedApps();
  markTokens();
  guardTargets();
  registerNotices();
  registerKeys(async (name) => {
    const { focusReminder, pressLeavingKey } = await controls();
    if (name === "answer") focusReminder();
    else pressLeavingKey(name);
  });
  redrawOnChanges();
  const templates = loadTemplates();
  Hooks.once("setup", () => void registerTour());
  Hooks.once("ready", () => void templates.then(loadControlsWhenNeeded));
}

const controls = once(() => import("./controls"));

/** Loads the code for our buttons only once there is an encounter, a token HUD or an open question about Luck. */
function loadControlsWhenNeeded(): void {
  const start = once(async () => (await controls()).drawControls());
  const isAsked = () => endings().aftermaths.some(({ entries }) => entries.some(({ failedRoll }) => failedRoll));
  onRedraw(() => {
    if (game.combats.size + renderedApps.huds.size > 0 || isAsked()) void start();
  });
  redraw();
}

/** Foundry redraws a row only when its Combatant changes, so we watch whatever the benches show. */
function redrawOnChanges(): void {
  for (const hook of ["createCombat", "updateCombat", "deleteCombat", "updateUser", "userConnected"] as const) {
    Hooks.on(hook, redraw);
  }
  for (const hook of ["updateActor", "deleteActor", "updateToken", "deleteToken"] as const) Hooks.on(hook, redraw);
  // An item may carry an effect on the score that Death's Door is rolled against.
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, redraw);
  onEffectChange(redraw);
}
