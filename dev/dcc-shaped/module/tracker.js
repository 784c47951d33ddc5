import { actionDicePips } from "./action-dice.js";
import { roundsToLive } from "./death-clock.js";

/** Adds action-dice pips and the Death Clock to the tracker's rows, in the place where DCC puts them. */
export function decorateTracker(app, element) {
  for (const row of element.querySelectorAll("li.combatant[data-combatant-id]")) {
    const combatant = app.viewed?.combatants.get(row.dataset.combatantId);
    if (!combatant?.actor) continue;
    const rounds = roundsToLive(combatant.actor);
    const badges = {
      "dcc-action-dice-pips": actionDicePips(combatant),
      "dcc-death-clock": rounds === undefined ? "" : game.i18n.format("DCC.DeathClock.Badge", { rounds }),
    };
    for (const [className, textContent] of Object.entries(badges)) {
      row.querySelector(`.${className}`)?.remove();
      if (!textContent) continue;
      row
        .querySelector(".token-name")
        .append(Object.assign(document.createElement("span"), { className, textContent }));
    }
  }
}
