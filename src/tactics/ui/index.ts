import { onClick } from "../../ui/clicks";
import { onRedraw, redraw } from "../../ui/redraw";
import { onAdvantageSpent } from "../next-roll";
import { drawBars, watchBars } from "./bars";
import { press } from "./buttons";
import { drawCards, watchCards } from "./chat";
import { openLibrary } from "./library";
import { buttonsAround, loadTemplates } from "./templates";
import { drawHUDs, drawTrackers } from "./tracker";
import { refreshWindows } from "./window";

/** Changes that Tactics shows, besides those that TACT redraws for. */
const SHOWN = ["createActor", "updateCombatant", "updateScene", "targetToken", "controlToken"] as const;

export async function registerInterface(): Promise<void> {
  game.settings.registerMenu("tact", "tacticsWindow", {
    name: "TACTICS.Library.title",
    label: "TACTICS.Library.open",
    hint: "TACTICS.Library.hint",
    icon: "fa-solid fa-chess-knight",
    restricted: false,
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await openLibrary();
        return this;
      }
    },
  });
  watchCards();
  await loadTemplates();
  onClick("tactics", (_combat, button) => press(button, buttonsAround(button)));
  watchBars();
  onAdvantageSpent(redraw);
  for (const paint of [drawTrackers, drawHUDs, drawCards, drawBars, refreshWindows]) onRedraw(paint);
  for (const hook of SHOWN) Hooks.on(hook, redraw);
}
