import { once } from "../compat/once";
import { drawBar, watchBar } from "./bar";
import { drawOffers, registerOfferActions } from "./chat";
import { characterAt, onClick, watchHovered } from "./clicks";
import { restoreFocus } from "./focus";
import { registerRoleActions } from "./foe-roles";
import { registerGMActions } from "./gm-actions";
import { drawHUDs } from "./hud";
import { registerMoraleActions } from "./morale";
import { onRedraw, redraw } from "./redraw";
import { drawReminder } from "./reminder";
import { registerReordering } from "./reorder";
import { guardSkulls } from "./skull";
import { drawNumber, drawNumbers } from "./token-numbers";
import { drawTrackers } from "./tracker";
import { windowsApi } from "./windows";

export { pressLeavingKey } from "./leaving-keys";
export { focusReminder } from "./reminder";

const characterWindow = once(() => import("./character-window"));

/** Starts drawing our buttons in the tracker, the bar, the token HUD, chat and the "Waiting for you" panel. */
export function drawControls(): void {
  registerGMActions();
  registerOfferActions();
  registerReordering();
  registerRoleActions();
  registerMoraleActions();
  watchBar();
  guardSkulls(document.body);
  onClick("seating", (combat) => windowsApi.openSeating(combat));
  onClick("forecast", (combat) => windowsApi.openForecast(combat));
  onClick("startFight", async (combat) => (await import("../party/api")).startWithSelected(game.combats.get(combat)), {
    guarded: true,
  });
  onClick("details", async (_combat, button) => {
    const character = characterAt(button);
    await (await characterWindow()).openCharacter(character);
  });
  Hooks.on("refreshToken", (token) => void drawNumber(token));
  [drawBar, drawTrackers, drawHUDs, drawOffers, drawReminder, drawNumbers, restoreFocus, watchHovered].forEach(
    onRedraw,
  );
  redraw();
}
