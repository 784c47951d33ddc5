import { once } from "../host/once";
import { drawOffers, registerOfferActions } from "./chat";
import { characterAt, onClick } from "./clicks";
import { restoreFocus } from "./focus";
import { registerGMActions } from "./gm-actions";
import { drawHUDs } from "./hud";
import { onRedraw, redraw } from "./redraw";
import { registerReordering } from "./reorder";
import { drawTrackers } from "./tracker";
import { windowsApi } from "./windows";

export { pressLeavingKey } from "./leaving-keys";

const characterWindow = once(() => import("./character-window"));

/** Starts drawing everything that has a button: the tracker's rows, the token's HUD and the offers in chat. */
export function drawControls(): void {
  registerGMActions();
  registerOfferActions();
  registerReordering();
  onClick("seating", (combat) => windowsApi.openSeating(combat));
  onClick("details", async (_combat, button) => {
    const character = characterAt(button);
    await (await characterWindow()).openCharacter(character);
  });
  for (const paint of [drawTrackers, drawHUDs, drawOffers, restoreFocus]) onRedraw(paint);
  redraw();
}
